package org.preceptor.inference.api;

import java.util.List;

/** Imported features, a row for each sample. The rows are read only when a model needs them. */
public non-sealed interface FeatureTable extends CaseInput {
  /** The rate of its rows, the first of which starts at time zero. */
  Rate rate();

  /**
   * The name of each column. One that is named like a unit of the procedure is taken to say whether
   * that unit is present (above 0.5), and teaches the attention paid to it.
   */
  List<String> columns();

  /**
   * At least one row of finite values, in row-major order. If they end early, the last row holds.
   */
  float[] values();
}
