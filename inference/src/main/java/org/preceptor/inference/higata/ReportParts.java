package org.preceptor.inference.higata;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.nn.Memory;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.text.Decoder;
import org.preceptor.inference.text.Lora;
import org.preceptor.inference.text.PretrainedLanguage;
import org.preceptor.inference.text.Tokenizer;
import org.preceptor.inference.text.WordTokenizer;
import org.preceptor.inference.train.Storage;

/**
 * A report model's networks, put together from its own weights and those that it borrows. Closing
 * it frees them all.
 */
final class ReportParts implements AutoCloseable {
  private static final String FINGERPRINT = "language.fingerprint";
  private static final int FINGERPRINT_VALUES = 8;

  /**
   * What a model's {@code reports.json} holds.
   *
   * @param instruction what the adapter is asked, whatever prompt the decoder is given later
   * @param vocabulary the pieces of text that a tiny decoder knows
   */
  record Spec(String instruction, List<String> vocabulary, ScoreVector sheet) {}

  /**
   * What it takes from outside.
   *
   * @param encoder the folder of a frozen clip encoder, or of a phase model that sees
   * @param importedWidth the columns of the imported features that stand in for any encoder
   * @param language the folder of a pretrained language model
   */
  record External(
      Optional<Path> encoder,
      OptionalInt importedWidth,
      Optional<Path> language,
      MemoryBudget.Use use) {}

  private final Deque<Runnable> releases = new ArrayDeque<>();
  private final Parameters parameters;
  private final Spec spec;
  private final ClipFeatures clips;
  private final HiGata network;

  /** Takes over {@code parameters}. */
  ReportParts(
      Parameters parameters, ReportRecipe recipe, Spec spec, External external, Storage storage) {
    this.parameters = parameters;
    this.spec = spec;
    releases.push(parameters::close);
    try {
      Optional<PretrainedLanguage> language =
          external
              .language()
              .map(folder -> borrow(folder, external.use(), recipe.network().lora(parameters)));
      Tokenizer tokenizer =
          language
              .map(PretrainedLanguage::tokenizer)
              .orElseGet(() -> new WordTokenizer(spec.vocabulary()));
      Decoder decoder =
          language
              .map(PretrainedLanguage::decoder)
              .orElseGet(() -> ownDecoder(parameters, recipe, spec));
      this.clips = clips(parameters, recipe, external, storage);
      releases.push(clips::close);
      this.network =
          new HiGata(
              parameters,
              recipe.network(),
              decoder,
              tokenizer,
              clips.width(),
              spec.sheet().width(),
              spec.instruction());
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  Parameters parameters() {
    return parameters;
  }

  Parameters encoderWeights() {
    return parameters.at("encoder");
  }

  /** What its weights record of the pretrained language model; empty if it has none. */
  float[] languageFingerprint() {
    return Optional.ofNullable(parameters.all().get(FINGERPRINT))
        .map(Tensor::toFloats)
        .orElse(new float[0]);
  }

  Spec spec() {
    return spec;
  }

  ClipFeatures clips() {
    return clips;
  }

  HiGata network() {
    return network;
  }

  @Override
  public void close() {
    releases.forEach(Runnable::run);
    releases.clear();
  }

  /** LoRA and the adapter fit only the language model that they were trained with. */
  private PretrainedLanguage borrow(Path folder, MemoryBudget.Use use, Lora lora) {

    Tensor found = PretrainedLanguage.fingerprint(folder);
    Tensor known = parameters.constant(FINGERPRINT, shape -> found, FINGERPRINT_VALUES);
    if (!Arrays.equals(known.toFloats(), found.toFloats())) {
      throw new RefusedException(
          folder + " is not the language model that this report model was trained with.");
    }
    PretrainedLanguage language =
        use.isCompact()
            ? PretrainedLanguage.compact(folder, Memory.budget(), lora)
            : PretrainedLanguage.open(folder, Memory.budget(), use);
    releases.push(language::close);
    return language;
  }

  private static Decoder ownDecoder(Parameters parameters, ReportRecipe recipe, Spec spec) {
    int vocabulary = new WordTokenizer(spec.vocabulary()).size();
    return Decoder.of(
        parameters.at("decoder"), recipe.ownDecoder().orElseThrow().architecture(vocabulary));
  }

  private static ClipFeatures clips(
      Parameters parameters, ReportRecipe recipe, External external, Storage storage) {
    if (external.importedWidth().isPresent()) {
      return new ClipFeatures.Imported(external.importedWidth().getAsInt());
    }
    if (external.encoder().isPresent()) {
      return ClipFeatures.borrowed(external.encoder().get(), storage);
    }
    Vivit own = new Vivit(parameters.at("encoder"), recipe.ownEncoder().orElseThrow().config());
    return new ClipFeatures.Encoded(own, storage, () -> {});
  }
}
