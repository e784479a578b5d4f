package org.preceptor.inference.httnet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Hindsight;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.backbone.Reel;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.Course;
import org.preceptor.inference.train.EncoderLesson;
import org.preceptor.inference.train.Heartbeat;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.PhaseLabels;
import org.preceptor.inference.train.Schedule;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Storage;

/** The stages that train a phase model: its frame encoder if that learns, HTT-Net, HTT-Net-F. */
final class PhaseStages {
  private static final String LEARNING = "Learning the phases";

  private final PhaseRecogniser model;
  private final PhaseRecipe recipe;
  private final Storage storage;
  private final Course course;
  private final Split<TrainingCase> cases;
  private final ProcedureText procedure;
  private final Specimen specimen;

  PhaseStages(
      PhaseRecogniser model,
      PhaseRecipe recipe,
      Storage storage,
      Course course,
      Split<TrainingCase> cases) {
    this.model = model;
    this.recipe = recipe;
    this.storage = storage;
    this.course = course;
    this.cases = cases;
    this.procedure = model.lore().procedure();
    this.specimen = new Specimen(Specimen.among(cases), procedure, recipe.frames().rate());
  }

  /** Runs them all, and returns the figures measured on the validation cases. */
  Map<String, Double> run(Tensor descriptions, Random random, Monitor monitor) {
    model.lore().learn(descriptions, cases.map(this::labels).training());
    double seeing = recipe.frames() instanceof FrameRecipe.Imported ? 0.01 : 0.75;
    Split<PhaseObjective.Example> examples = see(monitor.part(0, seeing));
    Split<Tensor> features = examples.map(PhaseObjective.Example::features);

    Monitor rest = monitor.part(seeing, 1);
    double share = recipe.online().isPresent() ? 0.65 : 1;
    if (!(recipe.frames() instanceof FrameRecipe.Joint)) {
      model.standardiser().fit(features.training());
      learn(Hindsight.ALLOWED, LEARNING, recipe.schedule(), examples, rest.part(0, share));
    }
    Map<String, Double> metrics = new TreeMap<>();
    calibrate(Hindsight.ALLOWED, examples, "accuracy", "calibrationError", metrics);
    if (recipe.online().isPresent()) {
      learn(
          Hindsight.NONE,
          "Learning to follow a case live",
          recipe.online().get(),
          examples,
          rest.part(share, 1));
      calibrate(Hindsight.NONE, examples, "onlineAccuracy", "onlineCalibrationError", metrics);
    }
    model.familiarity().fit(features.map(model.standardiser()::apply), random);
    return metrics;
  }

  /** Trains the frame encoder, if it is one that learns, and computes every case's features. */
  private Split<PhaseObjective.Example> see(Monitor monitor) {
    if (recipe.frames() instanceof FrameRecipe.Imported
        || recipe.frames() instanceof FrameRecipe.Frozen) {
      return cases.map(monitor, this::example);
    }
    Split<EndToEnd.Example> reels = cases.map(monitor.part(0, 0.2), this::reel);
    Monitor learning = monitor.part(0.2, 0.95);
    if (recipe.frames() instanceof FrameRecipe.Taught taught) {
      EncoderLesson.teach(
          model.encoder(),
          model.encoderWeights(),
          taught.lesson(),
          reels.map(
              one -> new EncoderLesson.Material(one.reel(), one.truth().phases(), new float[0])),
          procedure.phases().size(),
          course,
          learning);
    } else if (recipe.frames() instanceof FrameRecipe.Joint joint) {
      learnJointly(joint, reels, learning);
    }
    return reels.map(
        monitor.part(0.95, 1),
        (one, part) ->
            new PhaseObjective.Example(model.frames().of(one.reel(), part), one.truth()));
  }

  private void learnJointly(
      FrameRecipe.Joint joint, Split<EndToEnd.Example> reels, Monitor monitor) {
    List<Tensor> weights = new ArrayList<>(model.encoderWeights().trainable().values());
    weights.addAll(model.reader(Hindsight.ALLOWED).weights());
    Heartbeat heartbeat = new Heartbeat(monitor);
    course.run(
        new Stage(LEARNING, recipe.schedule(), weights),
        new EndToEnd(model, recipe, joint.chunk(), reels, specimen, heartbeat),
        heartbeat);
  }

  private void learn(
      Hindsight hindsight,
      String activity,
      Schedule schedule,
      Split<PhaseObjective.Example> examples,
      Monitor monitor) {
    PhaseReader reader = model.reader(hindsight);
    course.run(
        new Stage(activity, schedule, reader.weights()),
        new PhaseObjective(reader, recipe, examples, specimen),
        monitor);
  }

  private void calibrate(
      Hindsight hindsight,
      Split<PhaseObjective.Example> examples,
      String accuracyName,
      String errorName,
      Map<String, Double> metrics) {
    PhaseReader reader = model.reader(hindsight);
    Validation validation = Validation.of(reader, examples.validation());
    reader.setTemperature(validation.bestTemperature());
    validation.accuracy().ifPresent(value -> metrics.put(accuracyName, value));
    validation
        .reliability(reader.temperature())
        .calibrationError()
        .ifPresent(value -> metrics.put(errorName, value));
  }

  private PhaseObjective.Example example(TrainingCase one, Monitor monitor) {
    try {
      Tensor features = model.frames().of(one.input(), monitor);
      Map<Integer, BitSet> units =
          one.input() instanceof FeatureTable table
              ? UnitColumns.presence(procedure, table.columns(), features)
              : Map.of();
      return new PhaseObjective.Example(features, new Truth(labels(one), units));
    } catch (RefusedException e) {
      throw new RefusedException(one.id() + ": " + e.getMessage(), e);
    }
  }

  private EndToEnd.Example reel(TrainingCase one, Monitor monitor) {
    Reel reel =
        Reel.of(Inputs.footage(one.input()), model.encoder().sampling(), storage.cache(), monitor);
    return new EndToEnd.Example(reel, new Truth(labels(one)));
  }

  private int[] labels(TrainingCase one) {
    return PhaseLabels.of(one, procedure, recipe.frames().rate());
  }
}
