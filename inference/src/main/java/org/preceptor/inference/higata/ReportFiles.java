package org.preceptor.inference.higata;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.LocalLanguage;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.backbone.FrozenEncoder;
import org.preceptor.inference.httnet.FrameEvidence;
import org.preceptor.inference.nn.CompactLayers;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Safetensors;
import org.preceptor.inference.weights.WeightFiles;

/** A report model's folder, apart from its card. */
public final class ReportFiles {
  private static final String BLUEPRINT = "reports.json";
  private static final String CHECKS = "checks.json";

  private ReportFiles() {}

  /**
   * Loads the model in a folder.
   *
   * @param changes other settings of its wording than its card's, or its language model's folder
   */
  public static ReportModel open(
      Path folder, ModelCard card, Map<String, String> changes, Storage storage) {
    Map<String, String> rewording = new HashMap<>(changes);
    Optional<Path> given =
        Optional.ofNullable(rewording.remove(BaseWeights.LANGUAGE)).map(Path::of);
    GenerationConfig wording = GenerationConfig.changed(card, rewording);
    Path checks = folder.resolve(CHECKS);
    return new ReportDrafter(
        Files.exists(checks) ? ModelJson.read(checks, Checks.class) : Checks.NONE,
        wording,
        parts(
            folder,
            card,
            given,
            wording.exact() ? MemoryBudget.Use.DRAFTING : CompactLayers.drafting(),
            storage));
  }

  static ReportParts parts(
      Path folder, ModelCard card, Optional<Path> language, MemoryBudget.Use use, Storage storage) {
    try (WeightFiles weights = WeightFiles.open(folder);
        Scope scope = Scope.open()) {
      var external =
          new ReportParts.External(
              Optional.of(folder.resolve(BaseWeights.BORROWED_CLIPS))
                  .filter(Files::isDirectory)
                  .or(() -> download(card, false, storage)),
              card.features().isPresent()
                  ? OptionalInt.of(weights.shape("features.mean")[1])
                  : OptionalInt.empty(),
              card.preset() == Preset.TINY
                  ? Optional.empty()
                  : language.or(() -> Optional.of(language(folder, card, storage))),
              use);
      ReportRecipe recipe =
          ReportRecipe.read(
              new Hyperparameters(card.settings()),
              card.preset(),
              ReportRecipe.Source.of(
                  external.encoder().map(BaseWeights.Local::new),
                  external.importedWidth().isPresent()),
              card.snapshot().training().size());
      return new ReportParts(Parameters.from(weights), recipe, spec(folder), external, storage);
    }
  }

  static ReportParts.Spec spec(Path folder) {
    return ModelJson.read(folder.resolve(BLUEPRINT), ReportParts.Spec.class);
  }

  static void save(Path folder, ReportParts parts, Checks checks, BaseWeights baseWeights) {
    Safetensors.write(folder.resolve(Loaded.FILE), parts.parameters().all());
    ModelJson.write(folder.resolve(BLUEPRINT), parts.spec());
    ModelJson.write(folder.resolve(CHECKS), checks);
    if (baseWeights.text().orElse(null) instanceof BaseWeights.Local local) {
      new LocalLanguage(local.path().toString()).write(folder);
    }
    Path copy = folder.resolve(BaseWeights.BORROWED_CLIPS);
    BaseWeights.Origin origin = baseWeights.frames().orElse(null);
    try {
      if (origin instanceof BaseWeights.Seeing phaseModel) {
        FrameEvidence.copy(phaseModel, Files.createDirectories(copy));
      } else if (origin instanceof BaseWeights.Local
          && parts.clips() instanceof ClipFeatures.Encoded clips
          && clips.encoder() instanceof FrozenEncoder borrowed) {
        borrowed.saveTo(Files.createDirectories(copy));
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + copy, e);
    }
  }

  private static Path language(Path folder, ModelCard card, Storage storage) {
    return download(card, true, storage)
        .or(() -> LocalLanguage.of(folder).filter(Files::isDirectory))
        .orElseThrow(
            () ->
                new RefusedException(
                    "%s writes with the language model in a folder called %s, which is not where it was. Put it back, or give its place (--set %s=FOLDER)."
                        .formatted(
                            card.name(),
                            card.settings().get(BaseWeights.LANGUAGE),
                            BaseWeights.LANGUAGE)));
  }

  private static Optional<Path> download(ModelCard card, boolean language, Storage storage) {
    return card.needs().stream()
        .filter(each -> (each.family() == Pretrained.Family.LANGUAGE) == language)
        .findFirst()
        .map(storage.pretrained());
  }
}
