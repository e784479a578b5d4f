package org.preceptor.inference.httnet;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.UnitLabels;
import org.preceptor.inference.backbone.PatchFile;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.FrameLabels;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.TrainValidation;
import org.preceptor.inference.train.TrainingLoop;

/** Teaches the patch head of a model that sees, and prepares the cases for HTT-Net. */
final class HeadStage {
  private final PatchFeatures frames;
  private final FrameRecipe.Patchwise recipe;
  private final ProcedureText procedure;
  private final TrainValidation<TrainingCase> cases;
  private final boolean fineTuning;

  private record EncodedCase(TrainingCase subject, PatchFile patches, Tensor centre) {}

  HeadStage(
      PatchFeatures frames,
      FrameRecipe.Patchwise recipe,
      ProcedureText procedure,
      TrainValidation<TrainingCase> cases,
      boolean fineTuning) {
    this.frames = frames;
    this.recipe = recipe;
    this.procedure = procedure;
    this.cases = cases;
    this.fineTuning = fineTuning;
  }

  /** Returns what HTT-Net, with or without hindsight, is then to learn from. */
  Function<Causality, PhaseObjective.Cases> run(TrainingLoop loop, Monitor monitor) {
    TrainValidation<EncodedCase> encoded =
        cases
            .filter(one -> one.input() instanceof Footage)
            .map(monitor.part(0, 0.75), this::encode);
    if (!fineTuning) {
      frames.fit(
          Tensors.concat(0, encoded.map(EncodedCase::centre).training()).mean(0),
          TrainingCase.shortestOperation(
              cases.training().stream().mapToLong(one -> one.input().durationMicros())));
    }
    TrainValidation<List<HeadObjective.Picture>> byCase = encoded.map(this::pictures);
    TrainValidation<HeadObjective.Picture> pictures =
        new TrainValidation<>(
            byCase.training().stream().flatMap(List::stream).toList(),
            byCase.validation().stream().flatMap(List::stream).toList());
    if (pictures.training().isEmpty()) {
      throw new RefusedException(
          "No video has a phase or an instrument marked for long enough to learn from.");
    }
    frames.teach(teachable(pictures.training()));
    loop.run(
        new Stage("Learning what is in view", recipe.schedule(), frames.weights()),
        new HeadObjective(frames, recipe.batch(), pictures),
        monitor.part(0.75, 1));
    Map<String, Observation> observed = new HashMap<>();
    encoded.all().forEach(one -> observed.put(one.subject.id(), observe(one, Causality.ALLOWED)));
    Function<EncodedCase, Observation> offline = one -> observed.get(one.subject.id());
    frames.fitBackground(encoded.map(offline).map(each -> each.reading().orElseThrow()).training());
    List<PhaseObjective.Instance> operations = operations(observed);
    return causality ->
        new PhaseObjective.Cases(
            operations,
            encoded.map(
                one ->
                    new PhaseObjective.Example(
                        one.subject,
                        causality == Causality.ALLOWED
                            ? offline.apply(one)
                            : observe(one, causality),
                        FrameLabels.of(one.subject, procedure, frames.rate()))));
  }

  private EncodedCase encode(TrainingCase one, Monitor monitor) {
    PatchFile patches = frames.keep(Inputs.footage(one.input()), monitor);
    return new EncodedCase(one, patches, frames.meanPatch(patches));
  }

  private Observation observe(EncodedCase one, Causality causality) {
    return frames.observe(one.patches, one.subject.input(), causality);
  }

  /**
   * Where nobody has looked for a unit that a parent model sees, the parent's own reading stands
   * in, so that cases with phases alone do not make it forget the instruments.
   */
  private List<HeadObjective.Picture> pictures(EncodedCase one) {
    List<Integer> inherited = frames.taught();
    List<FrameReading> before =
        inherited.isEmpty()
            ? List.of()
            : observe(one, Causality.ALLOWED).reading().orElseThrow().pictures();
    Map<Integer, UnitLabels> labels = unitLabels(one.subject);
    int[] phases = FrameLabels.of(one.subject, procedure, one.patches.rate());
    Map<Integer, LongFunction<List<UnitLabels.Box>>> drawn = new TreeMap<>();
    labels.forEach((unit, known) -> drawn.put(unit, known.boxIndex()));
    long[] moments = one.patches.moments();
    List<HeadObjective.Picture> pictures = new ArrayList<>();
    for (int number = 0; number < moments.length; number++) {
      long moment = Math.min(moments[number], one.subject.input().durationMicros() - 1);
      float[] units = new float[procedure.units().size()];
      Arrays.fill(units, Float.NaN);
      for (int unit : inherited) {
        units[unit] = (float) CaseReading.sigmoid(before.get(number).units()[unit]);
      }
      Map<Integer, List<UnitLabels.Box>> boxes = new TreeMap<>();
      labels.forEach(
          (unit, known) -> known.at(moment).ifPresent(present -> units[unit] = present ? 1 : 0));
      drawn.forEach(
          (unit, index) -> boxes.put(unit, units[unit] == 1 ? index.apply(moment) : List.of()));
      boxes.values().removeIf(List::isEmpty);
      int phase = phases[one.patches.rate().sampleAt(moment)];
      if (phase != Losses.UNLABELLED
          || IntStream.range(0, units.length).anyMatch(unit -> !Float.isNaN(units[unit]))) {
        pictures.add(
            new HeadObjective.Picture(one.patches, number, one.centre, phase, units, boxes));
      }
    }
    return pictures;
  }

  /** A unit is taught once it has been shown both in view and out of it. */
  private List<Integer> teachable(List<HeadObjective.Picture> pictures) {
    return IntStream.range(0, procedure.units().size())
        .filter(unit -> pictures.stream().anyMatch(each -> each.units()[unit] == 1))
        .filter(unit -> pictures.stream().anyMatch(each -> each.units()[unit] == 0))
        .boxed()
        .toList();
  }

  /** The cases that teach time: those with phases, and of them the whole operations if any are. */
  private List<PhaseObjective.Instance> operations(Map<String, Observation> observed) {
    List<TrainingCase> phased =
        cases.training().stream().filter(one -> FrameLabels.any(steps(one))).toList();
    List<TrainingCase> whole =
        phased.stream().filter(one -> frames.isOperation(one.input())).toList();
    return (whole.isEmpty() && !fineTuning ? phased : whole)
        .stream()
            .map(
                one -> {
                  FrameTruth truth = truth(one, Optional.ofNullable(observed.get(one.id())));
                  return new PhaseObjective.Instance(
                      truth,
                      (steps, random) ->
                          Tensors.ofRows(NoisyUnits.draw(truth.at(steps), frames.width(), random)));
                })
            .toList();
  }

  /** Where nobody has looked for a unit, the head says whether it is there. */
  private FrameTruth truth(TrainingCase one, Optional<Observation> observed) {
    int[] phases = steps(one);
    Optional<float[][]> seen = observed.map(each -> each.features().toRows());
    Map<Integer, UnitLabels> labels = unitLabels(one);
    Map<Integer, BitSet> units = new HashMap<>();
    for (int unit : frames.taught()) {
      Optional<UnitLabels> known = Optional.ofNullable(labels.get(unit));
      if (known.isPresent() || seen.isPresent()) {
        BitSet present = new BitSet();
        IntStream.range(0, phases.length)
            .filter(
                step ->
                    known
                        .flatMap(each -> each.at(recipe.stepRate().centreMicros(step)))
                        .or(
                            () ->
                                seen.map(rows -> rows[Math.min(step, rows.length - 1)][unit] > 0.5))
                        .orElse(false))
            .forEach(present::set);
        units.put(unit, present);
      }
    }
    return new FrameTruth(phases, units);
  }

  private int[] steps(TrainingCase one) {
    return FrameLabels.of(one, procedure, recipe.stepRate());
  }

  private Map<Integer, UnitLabels> unitLabels(TrainingCase one) {
    List<String> names = Level.UNITS.names(procedure);
    return one.units().stream()
        .filter(labels -> names.contains(labels.unit()))
        .collect(toMap(labels -> names.indexOf(labels.unit()), labels -> labels));
  }
}
