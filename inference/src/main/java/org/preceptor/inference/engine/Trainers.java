package org.preceptor.inference.engine;

import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.higata.ReportTrainer;
import org.preceptor.inference.httnet.PhaseTrainer;
import org.preceptor.inference.sur40k.EncoderTrainer;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.train.Trainer;

/** The one place that knows which class trains which kind of model. */
final class Trainers {
  private Trainers() {}

  /** Refuses a request that is wrong, without loading libtorch. */
  static Trainer of(TrainingRequest request, Storage storage) {
    return switch (request.kind()) {
      case PHASES -> new PhaseTrainer(request, storage);
      case REPORTS -> new ReportTrainer(request, storage);
      case ENCODER -> new EncoderTrainer(request, storage);
    };
  }
}
