package org.preceptor.app.workflow.models;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.api.DefinitionStore;
import org.preceptor.store.api.SettingStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.ModelKind;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.Disk;

/** A project's models, which are the folders in {@code models/} and the starters. */
public final class Models {
  private final Project project;
  private final Starters starters;

  /**
   * All that was found.
   *
   * @param damaged a sentence for each folder that cannot be used
   */
  public record Listing(List<SavedModel> models, List<String> damaged) {}

  public Models(Project project) {
    this.project = project;
    this.starters = new Starters(project.starters());
  }

  /** The project's own models by name, and then the starters. */
  public Listing list() {
    List<SavedModel> models = new ArrayList<>();
    List<String> damaged = new ArrayList<>();
    for (String name : names()) {
      try {
        models.add(require(name));
      } catch (BadInputException e) {
        damaged.add(Objects.toString(e.getMessage()));
      }
    }
    return new Listing(List.copyOf(models), List.copyOf(damaged));
  }

  /** The model of this name, in any letter case. */
  public SavedModel require(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no model called \"%s\". The models are: %s."
                        .formatted(name, names().isEmpty() ? "none" : String.join(", ", names()))));
  }

  /**
   * The model that analyses a procedure's cases: the project's choice, or else a starter that was
   * made for that procedure.
   */
  public Optional<SavedModel> current(String procedureId, ModelTask kind) {
    return chosen(procedureId, kind)
        .flatMap(this::find)
        .filter(model -> model.kind() == kind)
        .or(() -> starter(procedureId, kind));
  }

  /** The model that came with the program for a procedure. */
  public Optional<SavedModel> starter(String procedureId, ModelTask kind) {
    return starters.of(procedureId, kind);
  }

  /** As {@link #current}, or else a refusal that says how to get one. */
  public SavedModel requireCurrent(String procedureId, ModelTask kind) {
    return current(procedureId, kind)
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no %s for %s yet. %s"
                        .formatted(
                            ModelWording.noun(kind), procedureId, ModelWording.howToTrain(kind))));
  }

  public boolean isCurrent(SavedModel model) {
    String procedureId = model.card().validFor().procedure();
    return chosen(procedureId, model.kind()).map(model.name()::equals).orElse(model.starter());
  }

  /** Makes a model the current one of its kind for the procedure that it knows. */
  public SavedModel use(String name) {
    SavedModel model = require(name);
    String procedureId = model.card().validFor().procedure();
    SettingStore settings = project.store().settings();
    chosen(procedureId, model.kind())
        .or(() -> current(procedureId, model.kind()).map(SavedModel::name))
        .filter(before -> !before.equals(model.name()))
        .ifPresent(before -> settings.setPreviousModel(procedureId, stored(model.kind()), before));
    settings.setCurrentModel(procedureId, stored(model.kind()), model.name());
    return model;
  }

  /** The model that was current before the present one, if it is still here. */
  public Optional<SavedModel> previous(String procedureId, ModelTask kind) {
    return project.store().settings().previousModel(procedureId, stored(kind)).flatMap(this::find);
  }

  /** Makes the previous model current again. Doing so twice changes nothing. */
  public SavedModel goBack(String procedureId, ModelTask kind) {
    return use(
        previous(procedureId, kind)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "There is no earlier %s for %s to go back to."
                            .formatted(ModelWording.noun(kind), procedureId)))
            .name());
  }

  /** The versions that models may have been trained under. */
  public DefinitionStore definitions() {
    return project.store().definitions();
  }

  /** The first of {@code stem-1}, {@code stem-2} and so on that no model has. */
  String freeName(String stem) {
    return freeName(stem, name -> false);
  }

  /** The same, passing over names that are spoken for. */
  public String freeName(String stem, Predicate<String> spokenFor) {
    int number = 1;
    while (spelling(stem + "-" + number).isPresent() || spokenFor.test(stem + "-" + number)) {
      number++;
    }
    return stem + "-" + number;
  }

  boolean isTaken(String name) {
    return spelling(name).isPresent();
  }

  public void requireFree(ModelName name) {
    if (isTaken(name.text())) {
      throw new BadInputException(
          "There is already a model called \"%s\", and models are never replaced. Choose another name, such as %s."
              .formatted(name.text(), freeName(name.text())));
    }
  }

  /**
   * Moves a newly trained model in, and makes it current if its procedure has none of its own. If
   * its name was taken while it trained, it gets the next free one.
   */
  public SavedModel adopt(Path trained, String wanted) throws IOException {
    String name = isTaken(wanted) ? freeName(wanted) : wanted;
    Path folder = Files.createDirectories(project.models()).resolve(name);
    Disk.move(trained, folder);
    SavedModel model = SavedModel.read(name, folder, false);
    if (chosen(model.card().validFor().procedure(), model.kind()).isEmpty()) {
      use(name);
    }
    return model;
  }

  /** The project's choice, unless that model's folder has since been removed. */
  private Optional<String> chosen(String procedureId, ModelTask kind) {
    return project
        .store()
        .settings()
        .currentModel(procedureId, stored(kind))
        .flatMap(this::spelling);
  }

  /** The model of this name, in any letter case, if there is one. */
  public Optional<SavedModel> find(String name) {
    return spelling(name).flatMap(this::read);
  }

  private Optional<SavedModel> read(String name) {
    Path folder = project.models().resolve(name).toAbsolutePath();
    return Files.isDirectory(folder)
        ? Optional.of(SavedModel.read(name, folder, false))
        : starters.named(name);
  }

  /** What the user typed is only ever compared with names, and never used as a path. */
  private Optional<String> spelling(String name) {
    return names().stream().filter(each -> Names.key(each).equals(Names.key(name))).findFirst();
  }

  private List<String> names() {
    return Stream.concat(folderNames().stream(), Starters.names().stream()).distinct().toList();
  }

  private List<String> folderNames() {
    if (!Files.isDirectory(project.models())) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(project.models())) {
      return entries
          .filter(Files::isDirectory)
          .map(folder -> folder.getFileName().toString())
          .filter(name -> !name.startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + project.models() + ": " + e, e);
    }
  }

  private static ModelKind stored(ModelTask kind) {
    return ModelKind.valueOf(kind.name());
  }
}
