package org.preceptor.app.workflow.models;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.store.api.DefinitionStore;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Rubric;

/** Adds a model from someone else's file. It appears whole or not at all, and replaces none. */
public final class ImportModel {
  /** What would let a card steer a terminal. */
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private static final Pattern PATH = Pattern.compile("[/\\\\]|^\\.\\.?$|^[A-Za-z]:");

  private final Project project;
  private final Models models;
  private final DefinitionStore definitions;

  /**
   * A model that is now in the project.
   *
   * @param notes what else changed, and what the model still needs
   */
  public record Imported(SavedModel model, List<String> notes) {}

  public ImportModel(Project project) {
    this.project = project;
    this.models = new Models(project);
    this.definitions = project.store().definitions();
  }

  /** With no {@code name} it keeps its own, or gets the next free one like it. */
  public Imported run(Path file, Optional<String> name, Monitor monitor) {
    Optional<ModelName> chosen = name.map(ModelName::new);
    chosen.ifPresent(models::requireFree);
    Path staged = project.models().resolve(".importing-" + UUID.randomUUID());
    try (ModelArchive archive = ModelArchive.open(file)) {
      ModelArchive.Manifest manifest = archive.examine();
      Definition procedure =
          counterpart(
              manifest.procedure(),
              project.protocols().procedures(),
              Definitions.builtInProcedures(),
              archive);
      Optional<Definition> rubric =
          manifest
              .rubric()
              .map(
                  carried ->
                      counterpart(
                          carried,
                          project.protocols().rubrics(),
                          Definitions.builtInRubrics(),
                          archive));
      archive.unpackInto(staged, monitor);
      ModelCard card = soundCard(staged, manifest, archive);
      if (RunRecord.in(staged).filter(run -> !run.checksums().isEmpty()).isPresent()
          && !WeightsCheck.damagedIn(staged).isEmpty()) {
        throw archive.refusal("holds weights that have been damaged since they were trained");
      }
      String wanted = chosen.orElseGet(() -> new ModelName(card.name())).text();
      String free = models.isTaken(wanted) ? models.freeName(wanted) : wanted;
      ModelCard.Scope theirs = card.validFor();
      card.knownAs(
              free,
              new ModelCard.Scope(
                  theirs.procedure(),
                  procedure.version(),
                  theirs.rubric(),
                  rubric.map(Definition::version).orElse(theirs.rubricVersion()),
                  theirs.synthetic()))
          .write(staged);
      List<Definition> added =
          Stream.concat(Stream.of(procedure), rubric.stream())
              .filter(each -> definitions.version(each, each.version()).isEmpty())
              .toList();
      added.forEach(definitions::keep);
      SavedModel model = models.adopt(staged, free);
      return new Imported(model, notes(model, added));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot import %s: %s".formatted(file, e), e);
    } finally {
      Folders.discard(staged);
    }
  }

  /**
   * The version here that means what the model's own did. Two teams number their edits apart, so
   * the numbers alone prove nothing.
   */
  private Definition counterpart(
      Definition carried,
      List<? extends Definition> newest,
      List<? extends Definition> builtIn,
      ModelArchive archive) {
    List<Definition> here =
        Stream.<Stream<? extends Definition>>of(
                definitions.version(carried, carried.version()).stream(),
                newest.stream(),
                builtIn.stream())
            .<Definition>flatMap(each -> each)
            .filter(each -> each.id().equals(carried.id()))
            .map(each -> definitions.version(each, each.version()).orElse(each))
            .toList();
    Optional<Definition> alike = here.stream().filter(carried::poolsWith).findFirst();
    if (alike.isEmpty() && here.stream().anyMatch(each -> each.version() == carried.version())) {
      throw archive.refusal(
          "was trained under a version %d of %s that is not this project's. The model's has: %s"
              .formatted(carried.version(), carried.id(), String.join(", ", carried.labels())));
    }
    return alike.orElse(carried);
  }

  private static ModelCard soundCard(
      Path staged, ModelArchive.Manifest manifest, ModelArchive archive) {
    ModelCard card;
    try {
      card = ModelCard.read(staged);
    } catch (RefusedException e) {
      throw archive.damaged(e);
    }
    boolean described =
        card.validFor().procedure().equals(manifest.procedure().id())
            && (card.kind() != ModelTask.REPORTS
                || manifest.rubric().map(Rubric::id).equals(Optional.of(card.validFor().rubric())));
    if (!described || CONTROL.matcher(card.toString()).find()) {
      throw archive.refusal("has a card that Preceptor did not write");
    }
    // Fine-tuning takes its parent's settings over, and would open such a folder.
    for (String setting :
        List.of(BaseWeights.FRAMES, BaseWeights.TEXT, BaseWeights.CLIPS, BaseWeights.LANGUAGE)) {
      String value = card.settings().getOrDefault(setting, "").strip();
      if (PATH.matcher(value).find()
          && Stream.of(Pretrained.values())
              .noneMatch(each -> each.repository().equalsIgnoreCase(value))) {
        throw archive.refusal(
            "names weights that Preceptor does not know, in its setting " + setting);
      }
    }
    return card;
  }

  private List<String> notes(SavedModel model, List<Definition> added) {
    List<String> notes = new ArrayList<>();
    added.forEach(each -> notes.add(each.title() + " was added to the project."));
    if (models.isCurrent(model)) {
      notes.add("It is now in use for %s.".formatted(model.card().validFor().procedure()));
    }

    model
        .card()
        .features()
        .ifPresent(
            name ->
                notes.add(
                    "It runs only on cases that have imported features called \"%s\"."
                        .formatted(name)));
    return notes;
  }
}
