package org.preceptor.inference.api;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The pretrained weights that a training run starts from. The settings {@value #FRAMES} and {@value
 * #TEXT} choose them, each by a name on huggingface.co or by a folder.
 */
public record Foundations(Optional<Origin> frames, Optional<Origin> text) {
  public static final String FRAMES = "frames.model";
  public static final String TEXT = "text.model";

  /** Where one set of weights comes from. */
  public sealed interface Origin {
    /** What to record on a model's card, which must not tell where the user keeps things. */
    String label();

    /** The folder that holds them, given those of the downloads. */
    Path folder(Function<Pretrained, Path> downloads);
  }

  /** Weights that can be downloaded. */
  public record Published(Pretrained weights) implements Origin {
    @Override
    public String label() {
      return weights.repository();
    }

    @Override
    public Path folder(Function<Pretrained, Path> downloads) {
      return downloads.apply(weights);
    }
  }

  /** Weights that the user already has. */
  public record Local(Path path) implements Origin {
    @Override
    public String label() {
      return String.valueOf(path.getFileName());
    }

    @Override
    public Path folder(Function<Pretrained, Path> downloads) {
      return path;
    }
  }

  /** What a run needs; with imported features it needs no frame encoder. */
  public static Foundations of(Preset preset, Map<String, String> overrides, boolean imported) {
    Optional<Origin> frames =
        switch (preset) {
          case TINY -> Optional.empty();
          case QUICK -> Optional.of(new Published(Pretrained.DINOV2_SMALL));
          case PAPER -> Optional.of(chosen(overrides, FRAMES, Pretrained.CONVNEXTV2_TINY));
        };
    Optional<Origin> text =
        switch (preset) {
          case TINY -> Optional.empty();
          case QUICK -> Optional.of(chosen(overrides, TEXT, Pretrained.MINILM));
          case PAPER -> Optional.of(chosen(overrides, TEXT, Pretrained.PUBMEDBERT));
        };
    return new Foundations(imported ? Optional.empty() : frames, text);
  }

  /** What a run of any kind needs. */
  public static Foundations of(
      ModelKind kind, Preset preset, Map<String, String> overrides, boolean imported) {
    return kind == ModelKind.ENCODER
        ? ofEncoder(preset, overrides)
        : of(preset, overrides, imported);
  }

  /** The ViT that a video encoder's spatial half starts from. */
  public static Foundations ofEncoder(Preset preset, Map<String, String> overrides) {
    return new Foundations(
        preset == Preset.TINY
            ? Optional.empty()
            : Optional.of(chosen(overrides, FRAMES, Pretrained.VIT_BASE)),
        Optional.empty());
  }

  /** Those that must have been downloaded before training starts. */
  public List<Pretrained> downloads() {
    return Stream.concat(frames.stream(), text.stream())
        .filter(Published.class::isInstance)
        .map(origin -> ((Published) origin).weights())
        .toList();
  }

  private static Origin chosen(Map<String, String> overrides, String setting, Pretrained standard) {
    String value = overrides.getOrDefault(setting, standard.repository()).strip();
    List<Pretrained> family =
        Arrays.stream(Pretrained.values())
            .filter(each -> each.family() == standard.family())
            .toList();
    for (Pretrained each : family) {
      if (each.repository().equalsIgnoreCase(value)) {
        return new Published(each);
      }
    }
    if (new File(value, Pretrained.WEIGHTS_FILE).isFile()) {
      return new Local(Path.of(value).toAbsolutePath().normalize());
    }
    throw new RefusedException(
        "The setting %s is \"%s\", but it must be a folder that holds %s, or one of: %s."
            .formatted(
                setting,
                value,
                Pretrained.WEIGHTS_FILE,
                family.stream().map(Pretrained::repository).collect(Collectors.joining(", "))));
  }
}
