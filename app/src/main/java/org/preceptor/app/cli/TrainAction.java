package org.preceptor.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.workflow.model.TrainModel;
import org.preceptor.app.workflow.model.TrainingOptions;
import org.preceptor.app.workflow.model.TrainingPlan;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.inference.api.Preset;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the kinds of {@code train} have in common, which is all but the kind. */
abstract class TrainAction extends ProjectAction {
  private final ModelKind kind;

  @Option(
      names = "--name",
      paramLabel = "MODEL",
      description = "The new model's name. The default is the kind and a number.")
  Optional<String> name = Optional.empty();

  @Option(
      names = "--train",
      paramLabel = "CASES",
      description = "The cases to learn from. The default is all that can be used.")
  Optional<String> training = Optional.empty();

  @Option(
      names = "--validate",
      paramLabel = "CASES",
      description = "The cases to check with. With neither list, a fifth of 8 or more cases.")
  Optional<String> validation = Optional.empty();

  @Option(
      names = "--procedure",
      paramLabel = "NAME",
      description = "Whose cases to learn from, if the project has several procedures.")
  Optional<String> procedure = Optional.empty();

  @Option(
      names = "--preset",
      paramLabel = "PRESET",
      description =
          "tiny (no download) or, for phases, quick (builds on pretrained weights) or paper (the"
              + " published recipe, which wants a GPU).")
  Optional<Preset> preset = Optional.empty();

  @Option(
      names = "--features",
      paramLabel = "NAME",
      description = "Learn phases from these imported features, in place of video.")
  Optional<String> features = Optional.empty();

  @Option(names = "--seed", paramLabel = "S", description = "Seeds the split and the training.")
  long seed = TrainingOptions.USUAL_SEED;

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Changes one setting.")
  Map<String, String> overrides = new LinkedHashMap<>();

  @Mixin ComputeOptions compute;

  record Result(
      String model,
      ModelKind kind,
      Preset preset,
      boolean current,
      Path folder,
      List<String> training,
      List<String> validation,
      Map<String, Double> metrics,
      List<String> cautions) {}

  TrainAction(ModelKind kind) {
    this.kind = kind;
  }

  @Override
  final void run(Project project, Terminal terminal) {
    TrainModel trainer = new TrainModel(project, ComputeOptions.weights(terminal));
    TrainingPlan plan =
        trainer.plan(
            new TrainingOptions(
                kind,
                name,
                procedure,
                training.map(project::select),
                validation.map(project::select),
                preset,
                seed,
                overrides,
                features));
    if (plan.obstacle().isEmpty()) {
      announce(plan, terminal);
    }
    TrainModel.Trained trained =
        compute.run(
            terminal,
            "With --preset tiny nothing is downloaded, but the model starts from nothing.",
            controls -> trainer.run(plan, controls));
    ModelCard card = trained.model().card();
    Result result =
        new Result(
            trained.model().name(),
            kind,
            card.preset(),
            trained.current(),
            trained.model().folder(),
            card.snapshot().training(),
            card.snapshot().validation(),
            card.metrics(),
            card.cautions());
    terminal.result(result, describe(result, plan));
  }

  private static void announce(TrainingPlan plan, Terminal terminal) {
    plan.leftOut().forEach(each -> terminal.note("Left out: " + each.sentence()));
    terminal.note(
        "Training %s with the %s preset. %s: %d to learn from, %d to check with."
            .formatted(
                plan.name(),
                plan.preset().id(),
                plan.procedure().synthetic() ? "Synthetic cases" : "Cases",
                plan.training().size(),
                plan.validation().size()));
    if (plan.sharesTrainee()) {
      terminal.note("A trainee has cases on both sides, so the figures may flatter the model.");
    }
  }

  private String describe(Result result, TrainingPlan plan) {
    List<String> lines = new ArrayList<>();
    lines.add("Saved %s in %s.".formatted(result.model(), result.folder()));
    if (!result.metrics().isEmpty()) {
      lines.add("Measured on the validation cases (%d):".formatted(result.validation().size()));
      result
          .metrics()
          .forEach(
              (what, value) -> lines.add(String.format(Locale.ROOT, "  %s: %.2f", what, value)));
    }
    lines.addAll(result.cautions());
    lines.add(
        result.current()
            ? "It now analyses %s cases.".formatted(plan.procedure().id())
            : "Another model is current. To switch: preceptor models use \"%s\" \"%s\""
                .formatted(folder, result.model()));
    return String.join("\n", lines);
  }
}
