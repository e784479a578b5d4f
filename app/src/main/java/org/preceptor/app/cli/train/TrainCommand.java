package org.preceptor.app.cli.train;

import org.preceptor.inference.api.ModelKind;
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
      super(ModelKind.PHASES);
    }
  }

  @Command(
      name = "encoder",
      description = "Pretrains Sur40k, a video encoder, on unlabelled video.")
  static final class Encoder extends TrainAction {
    Encoder() {
      super(ModelKind.ENCODER);
    }
  }

  @Command(name = "reports", description = "Trains Hi-GaTA on the cases that are assessed.")
  static final class Reports extends TrainAction {
    Reports() {
      super(ModelKind.REPORTS);
    }
  }
}
