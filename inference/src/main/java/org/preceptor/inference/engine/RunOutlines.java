package org.preceptor.inference.engine;

import java.nio.file.Path;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.train.Storage;

/**
 * Says what a training run would be. It loads no libtorch and no weights, so the window may ask.
 */
public final class RunOutlines {
  private RunOutlines() {}

  /** Refuses a request that the trainer would refuse. */
  public static RunOutline of(TrainingRequest request) {
    Storage nowhere =
        new Storage(
            Path.of(""),
            weights -> {
              throw new IllegalStateException("An outline must not need " + weights);
            });
    return Trainers.of(request, nowhere).outline();
  }
}
