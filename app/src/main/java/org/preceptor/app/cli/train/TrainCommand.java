package org.preceptor.app.cli.train;

import org.preceptor.inference.api.ModelTask;
import picocli.CommandLine.Command;

@Command(
    name = "train",
    description = "Teaches a new model from people's work.",
    subcommands = {
      TrainCommand.Phases.class,
      TrainCommand.Reports.class,
      TrainCommand.Encoder.class
    })
final class TrainCommand {
  @Command(name = "phases", description = "Trains HTT-Net on the cases whose phases are marked.")
  static final class Phases extends TrainAction {
    Phases() {
      super(ModelTask.PHASES);
    }
  }

  @Command(
      name = "encoder",
      description = "Pretrains Sur40k, a video encoder, on unlabelled video.")
  static final class Encoder extends TrainAction {
    Encoder() {
      super(ModelTask.ENCODER);
    }
  }

  @Command(name = "reports", description = "Trains Hi-GaTA on the cases that are assessed.")
  static final class Reports extends TrainAction {
    Reports() {
      super(ModelTask.REPORTS);
    }
  }
}
