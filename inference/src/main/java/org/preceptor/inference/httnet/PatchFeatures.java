package org.preceptor.inference.httnet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sightings;
import org.preceptor.inference.backbone.ClipMeans;
import org.preceptor.inference.backbone.FeatureCache;
import org.preceptor.inference.backbone.PatchCache;
import org.preceptor.inference.backbone.PatchEncoder;
import org.preceptor.inference.backbone.PatchFile;
import org.preceptor.inference.backbone.Patches;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.weights.Digest;

/**
 * The frame side of a model that sees: a frozen encoder's patches, and the head that reads them.
 */
final class PatchFeatures implements FrameFeatures {
  /** Enough pictures to tell what a patient looks like. */
  private static final int GLIMPSES = 48;

  private static final int PICTURES_AT_ONCE = 16;

  private final FrameRecipe.Patchwise recipe;
  private final Patches.Grid grid;
  private final PatchCache cache;
  private final FeatureCache evidence;
  private final ProcedureText procedure;
  private final Parameters weights;
  private final PatchHead head;
  private final int units;

  /** 1 for each unit that some case has taught. */
  private final Tensor taught;

  /** The mean patch of the training cases. */
  private final Tensor usualPatch;

  /** For each unit, the mean {@link CaseReading#background} of the training operations. */
  private final Tensor usualBackground;

  /** Under this many seconds, a case is a clip. */
  private final Tensor shortestOperation;

  PatchFeatures(
      Parameters weights,
      FrameRecipe.Patchwise recipe,
      ProcedureText procedure,
      PatchEncoder encoder,
      Path cache) {
    this.recipe = recipe;
    this.grid = encoder.grid();
    this.cache = new PatchCache(cache, encoder);
    this.evidence = new FeatureCache(cache);
    this.procedure = procedure;
    this.weights = weights;
    this.units = procedure.units().size();
    this.head =
        new PatchHead(weights, grid.width(), recipe.headWidth(), units, procedure.phases().size());
    this.taught = weights.constant("taught", Init.ZEROS, width());
    this.usualPatch = weights.constant("usual_patch", Init.ZEROS, 1, 1, 1, grid.width());
    this.usualBackground = weights.constant("usual_background", Init.ZEROS, width());
    this.shortestOperation = weights.constant("shortest_operation", Init.ZEROS, 1);
  }

  @Override
  public Rate rate() {
    return recipe.rate();
  }

  /** HTT-Net reads the probability of each unit. With no unit it has only the clock. */
  @Override
  public int width() {
    return Math.max(1, units);
  }

  @Override
  public int lookWidth() {
    return grid.width();
  }

  @Override
  public Observation observe(CaseInput input, Causality causality, Monitor monitor) {
    return observe(input, causality, beginning -> {}, monitor);
  }

  @Override
  public Observation observe(
      CaseInput input, Causality causality, Consumer<Observation> soFar, Monitor monitor) {
    return observe(Inputs.footage(input), causality, (pictures, maps) -> {}, soFar, monitor);
  }

  /** {@code observer} is shown the maps of the distinct pictures, a few at a time. */
  Observation observe(
      Footage footage,
      Causality causality,
      BiConsumer<List<Patches>, PatchHead.Maps> observer,
      Consumer<Observation> soFar,
      Monitor monitor) {
    boolean whole = isWhole(footage, causality);
    Tensor centre =
        whole
            ? meanPatch(cache.glimpse(footage, rate(), GLIMPSES, monitor.part(0, 0.02)))
            : usualPatch;
    List<FrameReading> pictures = new ArrayList<>();
    PatchCache.Watcher watcher =
        new PatchCache.Watcher() {
          @Override
          public void see(List<Patches> some) {
            pictures.addAll(read(some, centre, observer));
          }

          @Override
          public void reach(int[] owners) {
            try (Scope scope = Scope.open()) {
              soFar.accept(observation(new CaseReading(pictures, owners, whole), causality));
            }
          }
        };
    int[] owners = cache.scan(footage, rate(), watcher, monitor.part(0.02, 1));
    return observation(new CaseReading(pictures, owners, whole), causality);
  }

  /** The same from the patches that training keeps, of which a long case has fewer than samples. */
  Observation observe(PatchFile file, CaseInput input, Causality causality) {
    boolean whole = isWhole(input, causality);
    Tensor centre = whole ? meanPatch(file) : usualPatch;
    List<FrameReading> pictures = new ArrayList<>();
    for (int first = 0; first < file.size(); first += PICTURES_AT_ONCE) {
      IntStream some = IntStream.range(first, Math.min(file.size(), first + PICTURES_AT_ONCE));
      pictures.addAll(read(some.mapToObj(file::read).toList(), centre, (any, maps) -> {}));
    }
    int[] owners =
        IntStream.range(0, rate().count(input.durationMicros()))
            .map(sample -> file.pictureAt(rate().centreMicros(sample)))
            .toArray();
    return observation(new CaseReading(pictures, owners, whole), causality);
  }

  /** Puts a training case's patches into the cache. */
  PatchFile keep(Footage footage, Monitor monitor) {
    return cache.keep(footage, recipe.trainingRate(footage.durationMicros()), monitor);
  }

  /** The maps of some pictures, each less its own centre, [pictures, 1, 1, patch width]. */
  PatchHead.Maps maps(List<Patches> pictures, Tensor centres) {
    return head.apply(grid.stack(pictures).minus(centres));
  }

  /** As [1, 1, 1, patch width], from as many pictures as an analysis takes. */
  Tensor meanPatch(PatchFile file) {
    return meanPatch(
        IntStream.range(0, GLIMPSES)
            .mapToObj(glimpse -> file.read((int) ((glimpse + 0.5) * file.size() / GLIMPSES)))
            .toList());
  }

  Tensor usualPatch() {
    return usualPatch;
  }

  Patches.Grid grid() {
    return grid;
  }

  Collection<Tensor> weights() {
    return weights.trainable().values();
  }

  /** The units that it can see, by their places in the procedure. */
  List<Integer> taught() {
    float[] flags = taught.toFloats();
    return IntStream.range(0, units).filter(unit -> flags[unit] > 0).boxed().toList();
  }

  /** Adds to the units that it can see. */
  void teach(Collection<Integer> more) {
    float[] flags = taught.toFloats();
    more.forEach(unit -> flags[unit] = 1);
    taught.overwrite(Tensors.of(flags, flags.length));
  }

  /** Sets what it takes as usual. A fine-tuned model keeps its parent's. */
  void fit(Tensor meanPatch, long shortestOperationMicros) {
    usualPatch.overwrite(meanPatch);
    shortestOperation.overwrite(Tensors.full(shortestOperationMicros / 1e6));
  }

  /** Takes the units' usual backgrounds from the training cases: the whole ones, if any are. */
  void fitBackground(List<CaseReading> cases) {
    boolean anyWhole = cases.stream().anyMatch(CaseReading::whole);
    float[] usual = new float[width()];
    for (int unit : taught()) {
      usual[unit] =
          (float)
              cases.stream()
                  .filter(each -> each.whole() || !anyWhole)
                  .mapToDouble(each -> each.background(unit))
                  .average()
                  .orElseThrow();
    }
    usualBackground.overwrite(Tensors.of(usual, usual.length));
  }

  Sightings sightings(CaseReading reading) {
    return reading.sightings(rate(), procedure, taught(), usualBackground.toFloats());
  }

  /** The {@link FrameEvidence}, from the cache or else from a reading made with hindsight. */
  Tensor evidence(Footage footage, Supplier<CaseReading> reading) {
    int clips = ClipMeans.RATE.count(footage.durationMicros());
    return evidence.features(
        footage,
        "evidence" + cache.identity() + Digest.of(weights) + rate(),
        clips,
        evidenceWidth(),
        () -> clipMeans(reading.get(), clips));
  }

  int evidenceWidth() {
    return taught().size() + procedure.phases().size();
  }

  private float[] clipMeans(CaseReading reading, int clips) {
    Sightings sightings = sightings(reading);
    Tensor phases = Tensors.ofRows(reading.phaseLogits()).softmax();
    int samples = phases.size(0);
    int seen = sightings.units().size();
    float[][] rows = new float[samples][seen];
    for (int sample = 0; sample < samples; sample++) {
      for (int unit = 0; unit < seen; unit++) {
        rows[sample][unit] = (float) sightings.of(unit, sample).probability();
      }
    }
    return ClipMeans.of(
            seen == 0 ? phases : Tensors.concat(1, Tensors.ofRows(rows), phases), rate(), clips)
        .toFloats();
  }

  boolean isOperation(CaseInput input) {
    return input.durationMicros() / 1e6 >= shortestOperation.item();
  }

  private boolean isWhole(CaseInput input, Causality causality) {
    return causality == Causality.ALLOWED && isOperation(input);
  }

  private Tensor meanPatch(List<Patches> pictures) {
    return Scope.tidy(() -> grid.stack(pictures).mean(0).mean(1).mean(2));
  }

  private List<FrameReading> read(
      List<Patches> pictures, Tensor centre, BiConsumer<List<Patches>, PatchHead.Maps> observer) {
    try (Scope scope = Scope.open()) {
      Tensor patches = grid.stack(pictures);
      PatchHead.Maps maps = head.apply(patches.minus(centre));
      observer.accept(pictures, maps);
      return FrameReading.of(pictures, patches, maps);
    }
  }

  /** A step is the mean of its samples. Live, it is of those that end with its first. */
  private Observation observation(CaseReading reading, Causality causality) {
    float[][] probabilities = reading.unitProbabilities();
    List<Integer> seen = taught();
    int stride = recipe.stride();
    int lag = causality == Causality.ALLOWED ? 0 : stride - 1;
    float[][] steps = new float[(probabilities.length + stride - 1) / stride][width()];
    for (int step = 0; step < steps.length; step++) {
      int first = Math.max(0, step * stride - lag);
      int end = Math.min(probabilities.length, (step + 1) * stride - lag);
      for (int sample = first; sample < end; sample++) {
        for (int unit : seen) {
          steps[step][unit] += probabilities[sample][unit] / (end - first);
        }
      }
    }
    return new Observation(Tensors.ofRows(steps), reading.looks(), seen, Optional.of(reading));
  }
}
