package org.preceptor.inference.train;

import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.RefusedException;

/** Insists on the kind of input that a model works on. */
public final class Inputs {
  private Inputs() {}

  public static Footage footage(CaseInput input) {
    if (input instanceof Footage footage) {
      return footage;
    }
    throw new RefusedException("This model works on video, not on imported features.");
  }

  public static FeatureTable table(CaseInput input) {
    if (input instanceof FeatureTable table) {
      return table;
    }
    throw new RefusedException("This model works on imported features, not on video.");
  }
}
