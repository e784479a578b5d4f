package org.preceptor.inference.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.inference.api.DeviceTrial;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.LabelsOnly;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.SpeechModel;
import org.preceptor.inference.api.TextComparison;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.FeatureCache;
import org.preceptor.inference.backbone.PatchEncoder;
import org.preceptor.inference.backbone.PatchEncoders;
import org.preceptor.inference.backbone.SceneDistance;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.backbone.VideoModel;
import org.preceptor.inference.higata.ReportFiles;
import org.preceptor.inference.httnet.PhaseRecogniser;
import org.preceptor.inference.nn.Memory;
import org.preceptor.inference.nn.Torch;
import org.preceptor.inference.text.BertScore;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.StepTimer;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.train.TrainValidation;
import org.preceptor.inference.train.TrainingLoop;
import org.preceptor.inference.whisper.WhisperTranscriber;

/** Trains and runs the models on libtorch. Make one in a process, since the device is global. */
public final class TorchEngine implements Engine {
  private final DeviceChoice choice;
  private final DeviceReport device;
  private final Storage storage;

  /**
   * Loads libtorch and chooses the device.
   *
   * @param cache a folder for pictures and features, safe to delete between jobs
   * @param pretrained the folder that holds each set of downloaded weights
   */
  public TorchEngine(
      DeviceChoice choice, int threads, Path cache, Function<Pretrained, Path> pretrained) {
    this(choice, threads, 0, cache, pretrained);
  }

  /** The same, for work whose language model would take {@code gpuBytes} on a GPU. */
  public TorchEngine(
      DeviceChoice choice,
      int threads,
      long gpuBytes,
      Path cache,
      Function<Pretrained, Path> pretrained) {
    this.choice = choice;
    try {
      this.device = Torch.start(choice, threads, gpuBytes);
    } catch (ExceptionInInitializerError e) {
      if (e.getCause() instanceof RefusedException refusal) {
        throw refusal;
      }
      throw e;
    }
    this.storage = new Storage(cache, pretrained);
  }

  @Override
  public DeviceReport device() {
    return device;
  }

  @Override
  public ModelCard train(
      TrainingRequest request, Path folder, RunDirectory directory, Monitor monitor) {
    ModelCard card =
        Trainers.of(request, storage)
            .train(folder, new TrainingLoop(request.seed(), directory), monitor);
    card.write(folder);
    return card;
  }

  @Override
  public double rehearse(TrainingRequest request, Path scratch, Monitor monitor) {
    DoubleAdder seconds = new DoubleAdder();
    Rehearsal.of(request)
        .ifPresent(
            small ->
                Trainers.of(small, new Storage(scratch, storage.pretrained()))
                    .train(scratch, TrainingLoop.timing(seconds::add), monitor));
    return seconds.sum();
  }

  @Override
  public double secondsPerFlop() {
    return StepTimer.secondsPerFlop();
  }

  @Override
  public List<DeviceTrial> checkDevice(Monitor monitor) {
    return new DeviceCheck(TrialNetwork.fullSize(), Duration.ofSeconds(2)).on(choice, monitor);
  }

  @Override
  public MemoryBudget memory() {
    return Memory.budget();
  }

  @Override
  public void prepare(TrainingRequest request, int share, int shares, Monitor monitor) {
    List<TrainingCase> cases = TrainValidation.of(request).all();
    List<Footage> videos =
        IntStream.iterate(share, index -> index < cases.size(), index -> index + shares)
            .mapToObj(index -> cases.get(index).input())
            .filter(input -> !(input instanceof LabelsOnly))
            .map(Inputs::footage)
            .toList();
    Trainers.of(request, storage).prepare(videos, monitor);
  }

  @Override
  public PhaseModel openPhaseModel(Path folder) {
    return PhaseRecogniser.open(folder, card(folder, ModelTask.PHASES), storage);
  }

  @Override
  public ReportModel openReportModel(Path folder, Map<String, String> wording) {
    return ReportFiles.open(folder, card(folder, ModelTask.REPORTS), wording, storage);
  }

  @Override
  public boolean watch(Footage footage, PhaseModel phases, ReportModel reports, Monitor monitor) {
    List<VideoEncoder> encoders =
        Stream.of(phases, reports)
            .filter(VideoModel.class::isInstance)
            .flatMap(model -> ((VideoModel) model).videoEncoder().stream())
            .toList();
    new FeatureCache(storage.cache()).keep(footage, encoders, monitor);
    return !encoders.isEmpty();
  }

  @Override
  public List<Double> sceneDistances(
      Footage footage, Rate rate, List<Integer> usual, Monitor monitor) {
    Path folder = storage.pretrained().apply(Pretrained.DINOV2_SMALL);
    try (PatchEncoder encoder =
        PatchEncoders.open(folder, SceneDistance.WIDTH, SceneDistance.HEIGHT)) {
      return SceneDistance.of(encoder, storage.cache(), footage, rate, usual, monitor);
    }
  }

  @Override
  public SpeechModel openSpeechModel(Pretrained weights) {
    return new WhisperTranscriber(storage.pretrained().apply(weights));
  }

  @Override
  public List<Double> bertScores(TextComparison texts, Monitor monitor) {
    return BertScore.of(texts, monitor);
  }

  private static ModelCard card(Path folder, ModelTask wanted) {
    ModelCard card = ModelCard.read(folder);
    if (card.kind() != wanted) {
      throw new RefusedException(
          "%s is a model of %s, not of %s.".formatted(card.name(), card.kind().id(), wanted.id()));
    }
    return card;
  }
}
