package org.preceptor.inference.httnet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.backbone.FrameCache;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.EncoderPretraining;
import org.preceptor.inference.train.FrameLabels;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.RepeatingMonitor;
import org.preceptor.inference.train.Schedule;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.train.TrainValidation;
import org.preceptor.inference.train.TrainingLoop;

/** The stages that train a phase model: its patch head or frame encoder, HTT-Net, HTT-Net-F. */
final class PhaseStages {
  private static final String LEARNING = "Learning the phases";
  private static final double SPREAD_OF_A_PROBABILITY = 1.0 / 3;

  private final PhaseRecogniser model;
  private final PhaseRecipe recipe;
  private final Storage storage;
  private final TrainingLoop loop;
  private final TrainValidation<TrainingCase> cases;
  private final ProcedureText procedure;
  private final boolean fineTuning;

  PhaseStages(
      PhaseRecogniser model,
      PhaseRecipe recipe,
      Storage storage,
      TrainingLoop loop,
      TrainValidation<TrainingCase> cases,
      boolean fineTuning) {
    this.model = model;
    this.recipe = recipe;
    this.storage = storage;
    this.loop = loop;
    this.cases = cases;
    this.procedure = model.prior().procedure();
    this.fineTuning = fineTuning;
  }

  /** Runs them all, and returns the figures measured on the validation cases. */
  Map<String, Double> run(Tensor descriptions, Random random, Monitor monitor) {
    boolean sees = recipe.frames() instanceof FrameRecipe.Patchwise;
    boolean keepsParent = sees && fineTuning;
    model.prior().describe(descriptions);
    if (!keepsParent) {
      model.prior().expectDescribedChanges();
    }
    model.prior().count(operations().stream().map(this::labels).toList());
    double watching = recipe.frames() instanceof FrameRecipe.Imported ? 0.01 : 0.75;
    Function<Causality, PhaseObjective.Cases> seen = see(monitor.part(0, watching));
    PhaseObjective.Cases whole = seen.apply(Causality.ALLOWED);
    TrainValidation<Observation> observed =
        whole.examples().map(PhaseObjective.Example::observation);

    Monitor rest = monitor.part(watching, 1);
    double share = recipe.online().isPresent() ? 0.65 : 1;
    if (!(recipe.frames() instanceof FrameRecipe.Joint)) {
      if (sees) {
        model.standardiser().assume(SPREAD_OF_A_PROBABILITY);
      } else {
        model.standardiser().fit(observed.map(Observation::features).training());
      }
      learn(Causality.ALLOWED, LEARNING, recipe.schedule(), whole, rest.part(0, share));
    }
    Map<String, Double> metrics = new TreeMap<>();
    calibrate(Causality.ALLOWED, whole, "accuracy", "calibrationError", metrics);
    if (recipe.online().isPresent()) {
      PhaseObjective.Cases live = seen.apply(Causality.NONE);
      learn(
          Causality.NONE,
          "Learning to follow a case live",
          recipe.online().get(),
          live,
          rest.part(share, 1));
      calibrate(Causality.NONE, live, "onlineAccuracy", "onlineCalibrationError", metrics);
    }
    if (keepsParent) {
      model.familiarity().extend(observed.map(model::looks).training(), random);
    } else {
      model.familiarity().fit(observed.map(model::looks), random);
    }
    return metrics;
  }

  /** Where a clip jumps, its phases seem to follow each other in ways that they never do. */
  private List<TrainingCase> operations() {
    return TrainingCase.operations(cases.training(), one -> one.input().durationMicros());
  }

  /** Trains whatever comes before HTT-Net, and shows it every case. */
  private Function<Causality, PhaseObjective.Cases> see(Monitor monitor) {
    if (recipe.frames() instanceof FrameRecipe.Patchwise patchwise
        && model.frames() instanceof PatchFeatures patches) {
      return new HeadStage(patches, patchwise, procedure, cases, fineTuning).run(loop, monitor);
    }
    TrainValidation<PhaseObjective.Example> examples = pooled(monitor);
    PhaseObjective.Cases all =
        new PhaseObjective.Cases(examples.map(this::instance).training(), examples);
    return causality -> all;
  }

  /** Trains the frame encoder, if it is one that learns, and computes every case's features. */
  private TrainValidation<PhaseObjective.Example> pooled(Monitor monitor) {
    if (recipe.frames() instanceof FrameRecipe.Imported
        || recipe.frames() instanceof FrameRecipe.Frozen) {
      return cases.map(monitor, (one, part) -> example(one, one.input(), part));
    }
    TrainValidation<EndToEnd.Example> frameCaches =
        cases.map(monitor.part(0, 0.2), this::frameCache);
    Monitor learning = monitor.part(0.2, 0.95);
    if (recipe.frames() instanceof FrameRecipe.FromScratch taught) {
      EncoderPretraining.teach(
          model.encoder(),
          model.encoderWeights(),
          taught.config(),
          frameCaches.map(
              one ->
                  new EncoderPretraining.Instance(
                      one.frameCache(), one.truth().phases(), new float[0])),
          procedure.phases().size(),
          loop,
          learning);
    } else if (recipe.frames() instanceof FrameRecipe.Joint joint) {
      learnJointly(joint, frameCaches, learning);
    }
    return frameCaches.map(
        monitor.part(0.95, 1), (one, part) -> example(one.subject(), one.frameCache(), part));
  }

  private void learnJointly(
      FrameRecipe.Joint joint, TrainValidation<EndToEnd.Example> frameCaches, Monitor monitor) {
    List<Tensor> weights = new ArrayList<>(model.encoderWeights().trainable().values());
    weights.addAll(model.reader(Causality.ALLOWED).weights());
    RepeatingMonitor heartbeat = new RepeatingMonitor(monitor);
    PreviewCase preview =
        new PreviewCase(PreviewCase.among(cases), procedure, recipe.frames().rate());
    loop.run(
        new Stage(LEARNING, recipe.schedule(), weights),
        new EndToEnd(model, recipe, joint.chunk(), frameCaches, preview, heartbeat),
        heartbeat);
  }

  private void learn(
      Causality causality,
      String activity,
      Schedule schedule,
      PhaseObjective.Cases given,
      Monitor monitor) {
    // Clips alone have nothing to tell a parent about the course of an operation.
    if (!given.instances().isEmpty()) {
      PhasePredictor reader = model.reader(causality);
      loop.run(
          new Stage(activity, schedule, reader.weights()),
          new PhaseObjective(reader, recipe, procedure, given),
          monitor);
    }
  }

  private void calibrate(
      Causality causality,
      PhaseObjective.Cases given,
      String accuracyName,
      String errorName,
      Map<String, Double> metrics) {
    PhasePredictor reader = model.reader(causality);
    Validation validation = Validation.of(reader, given.examples().validation());
    reader.setTemperature(validation.bestTemperature());
    validation.accuracy().ifPresent(value -> metrics.put(accuracyName, value));
    validation
        .reliability(reader.temperature())
        .calibrationError()
        .ifPresent(value -> metrics.put(errorName, value));
  }

  private PhaseObjective.Example example(TrainingCase one, CaseInput input, Monitor monitor) {
    try {
      return new PhaseObjective.Example(
          one, model.frames().observe(input, Causality.ALLOWED, monitor), labels(one));
    } catch (RefusedException e) {
      throw new RefusedException(one.id() + ": " + e.getMessage(), e);
    }
  }

  private PhaseObjective.Instance instance(PhaseObjective.Example example) {
    Tensor features = example.observation().features();
    Map<Integer, BitSet> units =
        example.subject().input() instanceof FeatureTable table
            ? UnitColumns.presence(procedure, table.columns(), features)
            : Map.of();
    return new PhaseObjective.Instance(
        new FrameTruth(example.phases(), units), (frames, random) -> features.select(0, frames));
  }

  private EndToEnd.Example frameCache(TrainingCase one, Monitor monitor) {
    FrameCache frameCache =
        FrameCache.of(
            Inputs.footage(one.input()), model.encoder().sampling(), storage.cache(), monitor);
    return new EndToEnd.Example(one, frameCache, new FrameTruth(labels(one)));
  }

  private int[] labels(TrainingCase one) {
    return FrameLabels.of(one, procedure, recipe.frames().rate());
  }
}
