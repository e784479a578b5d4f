package org.preceptor.inference.api;

import java.util.Map;
import java.util.OptionalDouble;

/**
 * What a report model made of a case.
 *
 * @param scores predicted scores by item name, in the rubric's order; an item that no training case
 *     had a score for is absent
 * @param overall absent if no training case had an overall rating
 */
public record ReportDraft(String text, Map<String, Double> scores, OptionalDouble overall) {}
