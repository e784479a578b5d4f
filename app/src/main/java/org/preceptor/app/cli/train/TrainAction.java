package org.preceptor.app.cli.train;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.jobs.Cluster;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.evaluate.StarterComparison;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.Estimate;
import org.preceptor.app.workflow.train.Forecast;
import org.preceptor.app.workflow.train.TrainModel;
import org.preceptor.app.workflow.train.TrainingOptions;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.app.workflow.train.TrainingRun;
import org.preceptor.app.workflow.train.TrainingRuns;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the kinds of {@code train} have in common, which is all but the kind. */
abstract class TrainAction extends ProjectAction {
  private final ModelTask kind;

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
          "tiny (no download), quick (builds on pretrained weights) or paper (the published recipe,"
              + " which wants a GPU).")
  Optional<Preset> preset = Optional.empty();

  @Option(
      names = "--features",
      paramLabel = "NAME",
      description = "Learn from these imported features, in place of video.")
  Optional<String> features = Optional.empty();

  @Option(names = "--seed", paramLabel = "S", description = "Seeds the split and the training.")
  long seed = TrainingOptions.USUAL_SEED;

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Changes one setting.")
  Map<String, String> overrides = new LinkedHashMap<>();

  @Option(
      names = "--release",
      paramLabel = "NAME",
      description = "Learn from this frozen release, with its own split.")
  Optional<String> release = Optional.empty();

  @Option(
      names = "--from",
      paramLabel = "MODEL",
      description =
          "Fine-tune this earlier model, or \"none\". The default for a cholecystectomy's phases is"
              + " its starter.")
  Optional<String> parent = Optional.empty();

  @Option(
      names = "--folds",
      paramLabel = "N",
      description = "Rounds of cross-validation, or 0. The default is 3, with 3 to 7 cases.")
  Optional<Integer> folds = Optional.empty();

  @Option(
      names = "--resume",
      description = "Go on from the last checkpoint, or start afresh if there is none.")
  boolean resume;

  @Option(
      names = "--dry-run",
      description = "Train nothing, but show every setting, and the time and memory to expect.")
  boolean dryRun;

  @Mixin ComputeOptions compute;

  @Mixin ClusterOptions cluster;

  TrainAction(ModelTask kind) {
    this.kind = kind;
  }

  @Override
  public final void run(Project project, Terminal terminal) {
    if (dryRun) {
      forecast(project, terminal);
      return;
    }
    Models models = new Models(project);
    Optional<SavedModel> done =
        name.filter(any -> resume)
            .flatMap(models::find)
            .filter(model -> model.kind() == kind && !model.starter());
    if (cluster.detach && done.isEmpty()) {
      sendOff(project, terminal);
      return;
    }
    SavedModel trained = done.orElseGet(() -> train(project, terminal));
    done.ifPresent(
        model -> terminal.note(model.name() + " is already finished, so nothing was trained."));
    // A cluster's login node is no place to analyse videos.
    if (done.isEmpty() && !cluster.slurm) {
      StarterComparison contest = new StarterComparison(project, terminal.weights());
      compute
          .run(terminal, controls -> contest.run(trained, controls))
          .ifPresent(outcome -> terminal.note(outcome.words()));
    }
    TrainResult result = TrainResult.of(trained, models.isCurrent(trained), done.isPresent());
    terminal.result(result, result.describe(trained.card(), folder));
  }

  private void forecast(Project project, Terminal terminal) {
    TrainingPlan plan = plan(project, terminal);
    Forecast forecast = new Forecast(project, plan);
    Estimate estimate =
        compute.run(terminal, controls -> forecast.measure(terminal.home(), controls));
    DryRun.print(plan, forecast, estimate, terminal);
  }

  private TrainingPlan plan(Project project, Terminal terminal) {
    TrainingPlan plan = new TrainModel(project, terminal.weights()).plan(options(project));
    if (plan.obstacle().isPresent()) {
      throw new BadInputException(plan.obstacle().get());
    }
    announce(plan, terminal);
    return plan;
  }

  private SavedModel train(Project project, Terminal terminal) {
    TrainingRuns runs = new TrainingRuns(project, terminal.weights());
    Optional<TrainingRun> unfinished = runs.find(kind, name);
    if (resume && unfinished.isPresent()) {
      TrainingRun run = runs.adjusted(unfinished.get(), overrides);
      terminal.note(
          "Resuming %s, with the cases and settings that it began with.".formatted(run.name()));
      return attend(
          run.name(), runs, terminal, controls -> runs.carryOn(run, controls, news -> {}));
    }
    unfinished.ifPresent(
        run ->
            terminal.note(
                "%s is unfinished, at %s. This starts afresh; --resume would go on with it."
                    .formatted(run.name(), Percent.of(run.fraction()))));
    TrainModel trainer = new TrainModel(project, terminal.weights());
    TrainingPlan plan = plan(project, terminal);

    return attend(plan.name(), runs, terminal, controls -> trainer.run(plan, controls));
  }

  private void sendOff(Project project, Terminal terminal) {
    Optional<Cluster> where = cluster.chosen(new ComputeSettings(terminal.home()));
    TrainingRuns runs = new TrainingRuns(project, terminal.weights());
    Optional<TrainingRun> unfinished = runs.find(kind, name).filter(any -> resume);
    TrainModel trainer = new TrainModel(project, terminal.weights());
    TrainingRun run =
        compute.run(
            terminal,
            "",
            where,
            controls ->
                unfinished.isPresent()
                    ? runs.sendOff(runs.adjusted(unfinished.get(), overrides), controls)
                    : trainer.sendOff(plan(project, terminal), controls));
    terminal.result(
        Map.of("model", run.name(), "job", run.folder().path()),
        "%s is with the cluster. To follow it, and to save it when it is done: %s"
            .formatted(run.name(), resuming(run.name())));
  }

  private String resuming(String model) {
    return "preceptor train %s \"%s\" --name \"%s\" --resume%s"
        .formatted(kind.id(), folder, model, cluster.slurm ? " --slurm" : "");
  }

  /** Does the work, and says how to go on if it stops with something saved. */
  private SavedModel attend(
      String model, TrainingRuns runs, Terminal terminal, Function<JobControls, SavedModel> work) {
    return compute.run(
        terminal,
        "With --preset tiny nothing is downloaded, but the model starts from nothing.",
        cluster.chosen(new ComputeSettings(terminal.home())),
        controls -> {
          try {
            return work.apply(controls);
          } finally {
            if (runs.find(kind, Optional.of(model))
                .filter(run -> run.folder().holdsWork())
                .isPresent()) {
              terminal.note("Its last checkpoint is kept. To go on: " + resuming(model));
            }
          }
        });
  }

  private TrainingOptions options(Project project) {
    return new TrainingOptions(
        kind,
        name,
        procedure,
        release,
        training.map(project::select),
        validation.map(project::select),
        preset,
        seed,
        overrides,
        features,
        parent,
        folds);
  }

  private static void announce(TrainingPlan plan, Terminal terminal) {
    plan.leftOut().forEach(each -> terminal.note("Left out: " + each.sentence()));
    terminal.note(
        "Training %s with the %s preset. %s: %d to learn from, %s."
            .formatted(
                plan.name(),
                plan.preset().id(),
                plan.procedure().synthetic() ? "Synthetic cases" : "Cases",
                plan.training().size(),
                plan.folds().isEmpty()
                    ? plan.validation().size() + " to check with"
                    : "cross-validated in " + plan.folds().size() + " rounds"));
    plan.parent().ifPresent(model -> terminal.note("It starts from " + model.name() + "."));
    plan.warnings().forEach(terminal::note);
  }
}
