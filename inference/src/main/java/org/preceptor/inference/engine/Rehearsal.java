package org.preceptor.inference.engine;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensors;

/**
 * A run in small, whose steps take as long as the real ones: the same trainer and settings, on
 * noise in place of a few cases. It has no pretrained network, so it downloads and loads nothing.
 * Where one would watch the video, the noise is given as imported features.
 */
final class Rehearsal {
  /** Enough to fill a usual batch. */
  private static final int CASES = 8;

  private static final long LONGEST_VIDEO_MICROS = 60_000_000;
  private static final int FEATURE_WIDTH = 64;

  private final TrainingRequest real;
  private final Map<String, String> settings;
  private final boolean onVideo;

  private Rehearsal(TrainingRequest real) {
    this.real = real;
    this.settings = settings(real);
    boolean inheritsEncoder = real.kind() == ModelTask.REPORTS && real.parent().isPresent();
    this.onVideo =
        real.preset() == Preset.TINY
            && real.features().isEmpty()
            && !real.overrides().containsKey(BaseWeights.CLIPS)
            && !inheritsEncoder;
  }

  /** Absent where all that learns is pretrained, or is trained through a pretrained network. */
  static Optional<TrainingRequest> of(TrainingRequest real) {
    return real.preset() == Preset.TINY || real.kind() == ModelTask.PHASES
        ? Optional.of(new Rehearsal(real).request())
        : Optional.empty();
  }

  /** Defaults grow with the number of cases, so each setting is given its real value. */
  private TrainingRequest request() {
    Map<String, String> shared = new HashMap<>(settings);
    shared.keySet().retainAll(settings(request(Map.of())).keySet());
    return request(shared);
  }

  private TrainingRequest request(Map<String, String> overrides) {
    return new TrainingRequest(
        real.name(),
        real.kind(),
        Preset.TINY,
        overrides,
        onVideo ? Optional.empty() : Optional.of("noise"),
        real.seed(),
        real.validFor(),
        real.procedure(),
        real.scale(),
        noise(real.training()),
        noise(real.validation()),
        Optional.empty());
  }

  private List<TrainingCase> noise(List<TrainingCase> cases) {
    return TrainingCase.operations(cases, one -> one.input().durationMicros()).stream()
        .limit(CASES)
        .map(this::noise)
        .toList();
  }

  private TrainingCase noise(TrainingCase one) {
    // A sequence costs by its steps, each of which can stand for several samples.
    long micros =
        one.input().durationMicros()
            / Integer.parseInt(settings.getOrDefault("network.stride", "1"));
    CaseInput input =
        onVideo ? new NoiseVideo(Math.min(micros, LONGEST_VIDEO_MICROS)) : new NoiseTable(micros);
    List<ProcedureText.Phase> phases = real.procedure().phases();
    long each = input.durationMicros() / phases.size();
    List<TrainingCase.Span> spans =
        IntStream.range(0, phases.size())
            .mapToObj(i -> new TrainingCase.Span(phases.get(i).id(), i * each, (i + 1) * each))
            .toList();
    return new TrainingCase(one.id(), input, spans, one.assessment());
  }

  private static Map<String, String> settings(TrainingRequest request) {
    return RunOutlines.of(request).settings().stream()
        .collect(toMap(RunOutline.Setting::name, RunOutline.Setting::value));
  }

  private record NoiseVideo(long durationMicros) implements Footage {
    @Override
    public String fingerprint() {
      return "noise " + durationMicros;
    }

    @Override
    public void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
      Random random = new Random(first);
      byte[] picture = new byte[sampling.bytesPerPicture()];
      for (int index = 0; index < count; index++) {
        random.nextBytes(picture);
        pictures.accept(picture);
      }
    }
  }

  private record NoiseTable(long durationMicros) implements FeatureTable {
    @Override
    public Rate rate() {
      return new Rate(1);
    }

    @Override
    public List<String> columns() {
      return IntStream.range(0, FEATURE_WIDTH).mapToObj(Integer::toString).toList();
    }

    @Override
    public float[] values() {
      return Scope.tidy(() -> Tensors.normal(1, rate().count(durationMicros), FEATURE_WIDTH))
          .toFloats();
    }
  }
}
