package org.preceptor.app.workflow.models;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.Scratch;
import org.preceptor.inference.api.LocalLanguage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Definition;

/** Writes a model as one file, without its training data or the ids of its cases. */
public final class ExportModel {
  public static final String ENDING = ".preceptor-model";

  private final Project project;

  public ExportModel(Project project) {
    this.project = project;
  }

  /**
   * What to know before passing a model on.
   *
   * @param holdsNarratives whether it learnt from people's words, so that its export must be agreed
   *     to
   * @param rareWords those of them that are in few cases' narratives
   */
  public record Disclosure(List<String> warnings, boolean holdsNarratives, List<String> rareWords) {
    private static final int WORDS_A_LINE = 6;

    /** The rare words under a heading, a few to a line, or nothing if there are none. */
    public List<String> lines() {
      List<String> lines = new ArrayList<>();
      if (!rareWords.isEmpty()) {
        lines.add("Look for names among the rare words that it may hold:");
      }
      for (int first = 0; first < rareWords.size(); first += WORDS_A_LINE) {
        lines.add(
            String.join(
                ", ", rareWords.subList(first, Math.min(rareWords.size(), first + WORDS_A_LINE))));
      }
      return lines;
    }
  }

  /** A starter model's narratives were generated, and everybody has it. */
  public Disclosure disclosure(SavedModel model) {
    boolean holdsNarratives = model.kind() == ModelTask.REPORTS && !model.starter();
    return new Disclosure(
        warnings(model),
        holdsNarratives,
        holdsNarratives ? RareWords.of(model, project.store().work().byPeople()) : List.of());
  }

  private static List<String> warnings(SavedModel model) {
    List<String> warnings = new ArrayList<>();
    if (model.kind() == ModelTask.REPORTS) {
      warnings.add(
          "A report model can repeat the narratives that it learnt from, with any names in them."
              + " Give it only to people who may read those narratives.");
    }
    if (Files.exists(model.folder().resolve(LocalLanguage.FILE))) {
      warnings.add(
          "Its language model is a folder of your own, which is not in the file. Whoever imports it"
              + " needs a copy of that folder.");
    }
    return warnings;
  }

  public void run(SavedModel model, Destination file, Monitor monitor) {
    ModelCard.Scope scope = model.card().validFor();
    ModelArchive.Manifest manifest =
        new ModelArchive.Manifest(
            ModelArchive.FORMAT,
            known(
                model,
                model.procedureIn(project.store().definitions()),
                Definitions.builtInProcedures(),
                scope.procedure(),
                scope.procedureVersion()),
            model.kind() == ModelTask.REPORTS
                ? Optional.of(
                    known(
                        model,
                        project.store().definitions().rubric(scope.rubric(), scope.rubricVersion()),
                        Definitions.builtInRubrics(),
                        scope.rubric(),
                        scope.rubricVersion()))
                : Optional.empty());
    file.make(draft -> pack(model, manifest, draft, file, monitor));
  }

  private static void pack(
      SavedModel model,
      ModelArchive.Manifest manifest,
      Path draft,
      Destination file,
      Monitor monitor)
      throws IOException {
    try (Scratch scratch = file.scratch()) {
      Path rewritten = scratch.folder();
      withholdCases(model, rewritten);
      Map<String, Path> sources = new LinkedHashMap<>();
      for (String name : ModelArchive.FILES) {
        // A record that could not be read has not been cleaned, and the model works without it.
        Stream<Path> folders =
            name.equals(RunRecord.FILE)
                ? Stream.of(rewritten)
                : Stream.of(rewritten, model.folder());
        folders
            .map(folder -> folder.resolve(name))
            .filter(Files::isRegularFile)
            .findFirst()
            .ifPresent(source -> sources.put(name, source));
      }
      if (!sources.containsKey(Pretrained.WEIGHTS_FILE)) {
        throw new BadInputException(
            "%s has lost its %s, so it cannot be exported."
                .formatted(model.folder(), Pretrained.WEIGHTS_FILE));
      }
      ModelArchive.write(draft, manifest, sources, monitor);
    }
  }

  /** Writes new copies of the files that say anything about single cases. */
  private static void withholdCases(SavedModel model, Path into) throws IOException {
    Path borrowed = model.folder().resolve(ModelArchive.BORROWED_CARD);

    model.card().knownAs(model.name(), model.card().validFor()).withoutCaseIds().write(into);
    RunRecord.in(model.folder()).ifPresent(run -> run.forOthers().writeInto(into));
    if (Files.exists(borrowed)) {
      Path copy = into.resolve(ModelArchive.BORROWED_CARD);
      Files.createDirectories(Objects.requireNonNull(copy.getParent()));
      ModelJson.write(copy, ModelJson.read(borrowed, ModelCard.class).withoutCaseIds());
    }
  }

  private static <T extends Definition> T known(
      SavedModel model, Optional<T> stored, List<T> builtIn, String id, int version) {
    return stored
        .or(
            () ->
                builtIn.stream()
                    .filter(each -> each.id().equals(id) && each.version() == version)
                    .findFirst())
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s was trained under version %d of %s, which this project does not have. Export it from the project that trained it."
                        .formatted(model.name(), version, id)));
  }
}
