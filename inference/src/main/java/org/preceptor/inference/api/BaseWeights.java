package org.preceptor.inference.api;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The pretrained weights that a training run starts from. Settings choose them, each by a name on
 * huggingface.co or by a folder.
 *
 * @param frames what looks at the video
 * @param text what reads a procedure's descriptions, or writes reports
 */
public record BaseWeights(Optional<Origin> frames, Optional<Origin> text) {
  /** The setting for a phase model's backbone. */
  public static final String FRAMES = "frames.model";

  /** The setting for a phase model that takes each frame as a whole, and so sees no unit. */
  public static final String POOLED = "frames.pooled";

  /** The setting for a phase model's reader of descriptions. */
  public static final String TEXT = "text.model";

  /** The setting for a report model's clip encoder. */
  public static final String CLIPS = "clips.model";

  /** The setting for a report model's language model. */
  public static final String LANGUAGE = "language.model";

  /** In this subfolder, a phase model keeps a copy of a frame encoder that is not a download. */
  public static final String BORROWED = "frames";

  /** In this subfolder, a report model keeps a copy of the model that gives its clip features. */
  public static final String BORROWED_CLIPS = "clips";

  /** Where one set of weights comes from. */
  public sealed interface Origin {
    /** What to record on a model's card, which must not tell where the user keeps things. */
    String label();

    /** The folder that holds them, given those of the downloads. */
    Path folder(Function<Pretrained, Path> downloads);

    /** About how many weights there are. */
    long parameters();

    /** What must have been downloaded for them to work. */
    default List<Pretrained> needs() {
      return List.of();
    }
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

    @Override
    public long parameters() {
      return weights.parameters();
    }

    @Override
    public List<Pretrained> needs() {
      return List.of(weights);
    }
  }

  /** A phase model that sees, whose frame evidence serves a report model as clip features. */
  public record Seeing(Path path, ModelCard card) implements Origin {
    /** The one in a folder, or the one that the report model there borrowed. */
    public static Optional<Seeing> in(Path folder) {
      Path source = clipsOf(folder);
      return Optional.of(source)
          .filter(each -> Files.exists(each.resolve(ModelCard.FILE)))
          .map(ModelCard::read)
          .filter(ModelCard::sees)
          .map(card -> new Seeing(source, card));
    }

    @Override
    public String label() {
      return card.name();
    }

    @Override
    public Path folder(Function<Pretrained, Path> downloads) {
      return path;
    }

    @Override
    public long parameters() {
      return new Local(path.resolve(BORROWED)).parameters()
          + needs().stream().mapToLong(Pretrained::parameters).sum();
    }

    @Override
    public List<Pretrained> needs() {
      return card.needs();
    }
  }

  /** Weights that the user already has. */
  public record Local(Path path) implements Origin {
    @Override
    public String label() {
      Path owner = path.getParent();
      if (owner != null && path.endsWith(BORROWED) && Files.exists(owner.resolve(ModelCard.FILE))) {
        return ModelCard.read(owner).settings().getOrDefault(FRAMES, BORROWED);
      }
      return Files.exists(path.resolve(ModelCard.FILE))
          ? ModelCard.read(path).name()
          : String.valueOf(path.getFileName());
    }

    @Override
    public Path folder(Function<Pretrained, Path> downloads) {
      return path;
    }

    @Override
    public long parameters() {
      return path.resolve(Pretrained.WEIGHTS_FILE).toFile().length() / Float.BYTES;
    }
  }

  /** What a report model needs. The tiny preset teaches its own encoder unless it is given one. */
  public static BaseWeights ofReports(
      Preset preset, Map<String, String> overrides, boolean imported) {
    boolean borrows = !imported && (preset != Preset.TINY || overrides.containsKey(CLIPS));
    Optional<Pretrained> language =
        switch (preset) {
          case TINY -> Optional.empty();
          case QUICK -> Optional.of(Pretrained.QWEN25_05B);
          case PAPER -> Optional.of(Pretrained.QWEN25_15B);
        };
    return new BaseWeights(
        borrows ? Optional.of(clips(overrides)) : Optional.empty(),
        language.map(standard -> chosen(overrides, LANGUAGE, standard)));
  }

  /** The folder that describes what gives the model in this one its clip features. */
  public static Path clipsOf(Path folder) {
    Path borrowed = folder.resolve(BORROWED_CLIPS);
    return Files.isDirectory(borrowed) ? borrowed : folder;
  }

  /** What a phase model needs; with imported features it needs no frame encoder. */
  public static BaseWeights of(Preset preset, Map<String, String> overrides, boolean imported) {
    Optional<Origin> frames =
        switch (preset) {
          case TINY -> Optional.empty();
          case QUICK -> Optional.of(chosen(overrides, FRAMES, Pretrained.DINOV2_SMALL));
          case PAPER -> Optional.of(chosen(overrides, FRAMES, Pretrained.CONVNEXTV2_TINY));
        };
    Optional<Origin> text =
        switch (preset) {
          case TINY -> Optional.empty();
          case QUICK -> Optional.of(chosen(overrides, TEXT, Pretrained.MINILM));
          case PAPER -> Optional.of(chosen(overrides, TEXT, Pretrained.PUBMEDBERT));
        };
    return new BaseWeights(imported ? Optional.empty() : frames, text);
  }

  /** Whether a phase model looks at a frame's patches, and so can learn where units are. */
  public static boolean sees(Preset preset, Map<String, String> settings, boolean imported) {
    return preset == Preset.QUICK
        && !imported
        && !Boolean.parseBoolean(settings.getOrDefault(POOLED, "false").strip());
  }

  /** What a run of any kind needs. */
  public static BaseWeights of(
      ModelTask kind, Preset preset, Map<String, String> overrides, boolean imported) {
    return switch (kind) {
      case PHASES -> of(preset, overrides, imported);
      case REPORTS -> ofReports(preset, overrides, imported);
      case ENCODER -> ofEncoder(preset, overrides);
    };
  }

  /** The ViT that a video encoder's spatial half starts from. */
  public static BaseWeights ofEncoder(Preset preset, Map<String, String> overrides) {
    return new BaseWeights(
        preset == Preset.TINY
            ? Optional.empty()
            : Optional.of(chosen(overrides, FRAMES, Pretrained.VIT_BASE)),
        Optional.empty());
  }

  /** Those that must have been downloaded before training starts. */
  public List<Pretrained> downloads() {
    return Stream.concat(frames.stream(), text.stream())
        .flatMap(origin -> origin.needs().stream())
        .toList();
  }

  private static Origin clips(Map<String, String> overrides) {
    Origin origin =
        chosen(
            overrides,
            CLIPS,
            Pretrained.DINOV2_SMALL,
            Pretrained.of(Pretrained.Family.DINOV2, Pretrained.Family.XCLIP));
    return origin instanceof Local local
        ? Seeing.in(local.path()).map(Origin.class::cast).orElse(origin)
        : origin;
  }

  private static Origin chosen(Map<String, String> overrides, String setting, Pretrained standard) {
    return chosen(overrides, setting, standard, Pretrained.of(standard.family()));
  }

  private static Origin chosen(
      Map<String, String> overrides, String setting, Pretrained standard, List<Pretrained> family) {
    String value = overrides.getOrDefault(setting, standard.repository()).strip();
    for (Pretrained each : family) {
      if (each.repository().equalsIgnoreCase(value)) {
        return new Published(each);
      }
    }
    if (Stream.of(Pretrained.WEIGHTS_FILE, Pretrained.INDEX_FILE)
        .anyMatch(file -> new File(value, file).isFile())) {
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
