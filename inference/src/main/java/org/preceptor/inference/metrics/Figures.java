package org.preceptor.inference.metrics;

import java.util.OptionalDouble;

/** The four figures by which phase recognition is compared, in percent. */
public record Figures(
    OptionalDouble accuracy,
    OptionalDouble precision,
    OptionalDouble recall,
    OptionalDouble jaccard) {}
