package org.preceptor.inference.sur40k;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.ClipEncoders;
import org.preceptor.inference.backbone.FrameCache;
import org.preceptor.inference.backbone.Sur40k;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.FrameLabels;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.ModelCards;
import org.preceptor.inference.train.NetworkSize;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.train.TrainValidation;
import org.preceptor.inference.train.Trainer;
import org.preceptor.inference.train.TrainingLoop;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Safetensors;

/** Pretrains a {@link Sur40k}. It learns from no labels; any phases only measure the result. */
public final class EncoderTrainer implements Trainer {
  /** A corpus whose pictures fit in this much of the cache is decoded once, not at every step. */
  private static final long MOST_CACHED_BYTES = 4L << 30;

  private final TrainingRequest request;
  private final Storage storage;
  private final TrainValidation<TrainingCase> cases;
  private final Optional<BaseWeights.Origin> start;
  private final Hyperparameters settings;
  private final EncoderRecipe recipe;

  /** Refuses wrong settings, or a request with nothing to learn from, before any work is done. */
  public EncoderTrainer(TrainingRequest request, Storage storage) {
    this.request = request;
    this.storage = storage;
    this.cases = TrainValidation.of(request);
    if (cases.training().isEmpty()) {
      throw new RefusedException("There is no video to learn from. Add some videos first.");
    }
    int minutes =
        cases.training().stream()
            .mapToInt(one -> VideoChunk.countIn(one.input().durationMicros()))
            .sum();
    this.settings = Hyperparameters.of(request);
    this.recipe = EncoderRecipe.read(settings, request.preset(), minutes);
    this.start = BaseWeights.ofEncoder(request.preset(), request.overrides()).frames();
    start.ifPresent(origin -> settings.record(BaseWeights.FRAMES, origin.label()));
    settings.refuseUnknown();
  }

  @Override
  public ModelCard train(Path folder, TrainingLoop loop, Monitor monitor) {
    try (Scope scope = Scope.open();
        Parameters parameters = Parameters.fresh();
        ClipLoader clips = new ClipLoader(recipe)) {
      VideoEncoder encoder = encoder(parameters.at(ClipEncoders.WEIGHTS));
      Layer network = Layer.sequence(List.of(encoder::encode, head(parameters.at("projection"))));
      request.parent().ifPresent(parent -> Loaded.copyInto(parameters, parent.folder()));

      TrainValidation<PhaseProbe.Labelled> videos = videos(monitor.part(0, 0.1));
      PhaseProbe probe = new PhaseProbe(videos, recipe, clips);
      ContrastiveObjective contrast =
          new ContrastiveObjective(
              network,
              recipe,
              clips,
              new TrainValidation<>(minutes(videos.training()), minutes(videos.validation())));
      Map<String, Double> metrics = new TreeMap<>();
      contrast.validationError().ifPresent(loss -> metrics.put("lossBefore", loss));
      probe
          .accuracy(encoder, monitor.part(0.1, 0.13))
          .ifPresent(percent -> metrics.put("probeAccuracyBefore", percent));

      Map<String, Tensor> taught = parameters.trainable();
      if (recipe.frozen()) {
        taught.keySet().removeAll(parameters.at(ClipEncoders.WEIGHTS).at("spatial").all().keySet());
      }
      loop.run(
          new Stage("Learning from the videos", recipe.schedule(), taught.values()),
          contrast,
          monitor.part(0.13, 0.97));

      contrast.validationError().ifPresent(loss -> metrics.put("loss", loss));
      probe
          .accuracy(encoder, monitor.part(0.97, 1))
          .ifPresent(percent -> metrics.put("probeAccuracy", percent));
      Safetensors.write(folder.resolve(Loaded.FILE), parameters.all());
      return ModelCards.describe(request, cases, settings, List.of(), metrics, cautions(metrics));
    }
  }

  @Override
  public RunOutline outline() {
    Vivit.Config shape = recipe.network();
    // The spatial half does nearly all the work, on each pair of frames.
    NetworkSize spatial =
        new NetworkSize(
            start.isEmpty() ? 0 : 12.0 * shape.width() * shape.width() * shape.spatialDepth(),
            shape.frames() / 2.0 * shape.sampling().pixels() / (Sur40k.PATCH * Sur40k.PATCH));
    double windows = (double) recipe.schedule().steps() * recipe.batch();
    int views = 2 * recipe.batch();
    int passes =
        (recipe.frozen() ? 1 : NetworkSize.PASSES_TO_TRAIN) + (recipe.atOnce() < views ? 1 : 0);
    return new RunOutline(
        settings.declared(),
        new RunOutline.Workload(
            0,
            spatial.flops(2 * windows * passes),
            fitsTheCache() ? 1 : windows * shape.frames() / pictures(),
            spatial.bytesToTrain(recipe.frozen() ? 1 : Math.min(views, recipe.atOnce()))));
  }

  private long pictures() {
    return cases.all().stream()
        .mapToLong(one -> recipe.source().count(one.input().durationMicros()))
        .sum();
  }

  private boolean fitsTheCache() {
    return pictures() * recipe.source().bytesPerPicture() <= MOST_CACHED_BYTES;
  }

  @Override
  public void prepare(List<Footage> videos, Monitor monitor) {
    if (fitsTheCache()) {
      storage.keepPictures(videos, recipe.source(), monitor);
    }
  }

  /**
   * From nothing and on little video, linear tubelets learn nothing, so tiny's are shown motion.
   */
  private VideoEncoder encoder(Parameters parameters) {
    if (start.isEmpty()) {
      return new Vivit(parameters, recipe.network());
    }
    Sur40k published = new Sur40k(parameters, recipe.network());
    if (request.parent().isEmpty()) {
      published.startFrom(start.get().folder(storage.pretrained()));
    }
    return published;
  }

  private Layer head(Parameters parameters) {
    int width = recipe.network().width();
    return Layer.sequence(
        List.of(
            new Linear(parameters.at("fc1"), width, width),
            Tensor::gelu,
            new LayerNorm(parameters.at("norm"), width),
            new Linear(parameters.at("fc2"), width, recipe.projection())));
  }

  private TrainValidation<PhaseProbe.Labelled> videos(Monitor monitor) {
    Sampling source = recipe.source();
    boolean cached = fitsTheCache();

    return cases.map(
        monitor,
        (one, part) -> {
          Footage footage = Inputs.footage(one.input());
          return new PhaseProbe.Labelled(
              cached ? FrameCache.of(footage, source, storage.cache(), part) : footage,
              one.phases().isEmpty()
                  ? List.of()
                  : IntStream.of(FrameLabels.of(one, request.procedure(), source.rate()))
                      .boxed()
                      .toList());
        });
  }

  private List<VideoChunk> minutes(List<PhaseProbe.Labelled> videos) {
    return videos.stream()
        .flatMap(
            video -> VideoChunk.cut(video.footage(), recipe.source(), recipe.network().frames()))
        .toList();
  }

  private static List<String> cautions(Map<String, Double> metrics) {
    Double before = metrics.get("probeAccuracyBefore");
    return before != null && metrics.getOrDefault("probeAccuracy", before) <= before
        ? List.of("It tells the phases apart no better than before this training.")
        : List.of();
  }
}
