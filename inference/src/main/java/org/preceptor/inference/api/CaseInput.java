package org.preceptor.inference.api;

/** What a model is given of a case: its pictures, features computed elsewhere, or neither. */
public sealed interface CaseInput permits Footage, FeatureTable, LabelsOnly {
  /** The length of the case, which is above zero. */
  long durationMicros();
}
