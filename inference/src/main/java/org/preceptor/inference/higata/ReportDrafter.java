package org.preceptor.inference.higata;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.text.GreedyWriter;
import org.preceptor.inference.text.WordTokenizer;
import org.preceptor.inference.train.Settings;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Safetensors;

/** A report model as a whole: its clip encoder, Hi-GaTA, and its words and rubric. */
public final class ReportDrafter implements ReportModel {
  private static final String LANGUAGE_FILE = "reports.json";

  /** What it was asked, the pieces of text that it knows, and the scores that it predicts. */
  record Language(String instruction, List<String> vocabulary, ScoreSheet sheet) {}

  private final Parameters parameters;
  private final Language language;
  private final Storage storage;
  private final WordTokenizer tokenizer;
  private final Vivit encoder;
  private final HiGata network;
  private final GreedyWriter writer;

  /** Takes over {@code parameters}, and frees them when closed. */
  ReportDrafter(Parameters parameters, ReportRecipe recipe, Language language, Storage storage) {
    this.parameters = parameters;
    this.language = language;
    this.storage = storage;
    this.tokenizer = new WordTokenizer(language.vocabulary());
    this.encoder = new Vivit(parameters.at("encoder"), recipe.clips());
    this.network =
        new HiGata(
            parameters,
            recipe.network(),
            encoder.width(),
            language.sheet().width(),
            tokenizer.encode(language.instruction()));
    this.writer = new GreedyWriter(network.decoder(), recipe.maxTokens());
  }

  /** Loads the model in a folder. */
  public static ReportModel open(Path folder, ModelCard card, Storage storage) {
    Language language = ModelJson.read(folder.resolve(LANGUAGE_FILE), Language.class);
    ReportRecipe recipe =
        ReportRecipe.read(
            new Settings(card.settings()),
            card.snapshot().training().size(),
            new WordTokenizer(language.vocabulary()).size());
    return Loaded.from(folder, weights -> new ReportDrafter(weights, recipe, language, storage))
        .network();
  }

  @Override
  public ReportDraft draft(Footage footage, Consumer<String> stream, Monitor monitor) {
    try (Scope scope = Scope.open()) {
      Tensor features = storage.features(footage, encoder, monitor.part(0, 0.9));
      Tensor prefix = network.prefix(List.of(features));
      float[] scores = network.scores(prefix).toFloats();
      ScoreSheet sheet = language.sheet();
      StringBuilder text = new StringBuilder();
      writer.write(
          network.prompt(Optional.of(prefix), List.of(sheet.rounded(scores))),
          token -> {
            monitor.progress("Writing the draft", 0.9);
            text.append(tokenizer.decode(token));
            stream.accept(tokenizer.decode(token));
          });
      return new ReportDraft(text.toString(), sheet.items(scores), sheet.overall(scores));
    }
  }

  void save(Path folder) {
    Safetensors.write(folder.resolve(Loaded.FILE), parameters.all());
    ModelJson.write(folder.resolve(LANGUAGE_FILE), language);
  }

  VideoEncoder encoder() {
    return encoder;
  }

  Parameters encoderWeights() {
    return parameters.at("encoder");
  }

  HiGata network() {
    return network;
  }

  @Override
  public void close() {
    parameters.close();
  }
}
