package org.preceptor.inference.api;

/** What a model is given of a case: its pictures, or features that were computed elsewhere. */
public sealed interface CaseInput permits Footage, FeatureTable {
  /** The length of the case, which is above zero. */
  long durationMicros();
}
