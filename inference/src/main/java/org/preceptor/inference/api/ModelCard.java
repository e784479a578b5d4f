package org.preceptor.inference.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A model's {@code model.json}: what it is, what it learnt from and what it may be used for.
 *
 * @param settings every setting of the run, by the name that {@code --set} takes
 * @param needs the pretrained weights that must be on the machine for it to run
 * @param features the name of the imported features that it works on, if not on video
 * @param parent the model that it was fine-tuned from
 * @param metrics figures measured on the validation cases
 * @param cautions sentences to show beside its output
 */
public record ModelCard(
    int format,
    String name,
    ModelTask kind,
    Preset preset,
    Scope validFor,
    Map<String, String> settings,
    List<Pretrained> needs,
    Optional<String> features,
    Optional<String> parent,
    Snapshot snapshot,
    Map<String, Double> metrics,
    List<String> cautions,
    String licence) {
  /** The version of the model folder's layout that this program writes. */
  public static final int FORMAT = 2;

  /** The card's name in a model folder. */
  public static final String FILE = "model.json";

  /** A model that learnt from fewer cases than this says so. */
  public static final int FEW_CASES = 20;

  /** The caution on a model that had no validation cases. */
  public static final String UNCHECKED =
      "It has not been checked on cases that it did not learn from.";

  /** The licence of a model that learnt from real cases. */
  public static final String TERMS_OF_ITS_DATA =
      "The terms of the videos and assessments that it learnt from apply.";

  /** No case can have this id. */
  private static final String WITHHELD = "<withheld>";

  /**
   * The one procedure and rubric that a model knows.
   *
   * @param synthetic whether it learnt from synthetic video
   */
  public record Scope(
      String procedure,
      int procedureVersion,
      String rubric,
      int rubricVersion,
      boolean synthetic) {}

  /** The run that made it: its seed, and the ids of the cases used. */
  public record Snapshot(
      Instant trained, long seed, List<String> training, List<String> validation) {}

  /** Reads the card in a model's folder, refusing one that is damaged or from a newer version. */
  public static ModelCard read(Path folder) {
    Path file = folder.resolve(FILE);
    JsonNode json = ModelJson.tree(file);
    if (json.path("format").asInt() > FORMAT) {
      throw new RefusedException(
          file + " was saved by a newer version of Preceptor. Update Preceptor to use it.");
    }
    if (json.path("format").asInt() == 1 && json.path("settings") instanceof ObjectNode settings) {
      // Until format 2, the quick preset pooled each frame's patches.
      if (json.path("kind").asText().equals(ModelTask.PHASES.id())
          && json.path("preset").asText().equals(Preset.QUICK.id())
          && !json.hasNonNull("features")) {
        settings.put(BaseWeights.POOLED, "true");
      }
    }
    return ModelJson.convert(file, json, ModelCard.class);
  }

  /** Whether it is of a phase model that looks at a frame's patches. */
  public boolean sees() {
    return kind == ModelTask.PHASES && BaseWeights.sees(preset, settings, features.isPresent());
  }

  /** The same card, with what has been found out about the model since it was trained. */
  public ModelCard withFindings(Map<String, Double> figures, List<String> warnings) {
    return with(name, validFor, snapshot, figures, warnings);
  }

  /** The same card, as another project knows the model and its procedure. */
  public ModelCard knownAs(String newName, Scope scope) {
    return with(newName, scope, snapshot, metrics, cautions);
  }

  /**
   * The same card, which tells how many cases were used but not which: an id can name a patient.
   */
  public ModelCard withoutCaseIds() {
    Snapshot counted =
        new Snapshot(
            snapshot.trained(),
            snapshot.seed(),
            Collections.nCopies(snapshot.training().size(), WITHHELD),
            Collections.nCopies(snapshot.validation().size(), WITHHELD));
    return with(name, validFor, counted, metrics, cautions);
  }

  private ModelCard with(
      String called,
      Scope scope,
      Snapshot run,
      Map<String, Double> figures,
      List<String> warnings) {
    return new ModelCard(
        format, called, kind, preset, scope, settings, needs, features, parent, run, figures,
        warnings, licence);
  }

  /** Writes the card into a model's folder. */
  public void write(Path folder) {
    ModelJson.write(folder.resolve(FILE), this);
  }
}
