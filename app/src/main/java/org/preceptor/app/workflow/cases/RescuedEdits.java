package org.preceptor.app.workflow.cases;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.app.home.Home;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.history.Edit;
import org.preceptor.store.json.Documents;
import org.preceptor.store.text.AtomicFile;

/**
 * Edits that their project could not take, in files outside it, where its disk's fault may not
 * reach.
 */
final class RescuedEdits {
  private static final Logger LOG = System.getLogger(RescuedEdits.class.getName());

  /** A file's content. */
  record Rescued(String project, Edit edit) {}

  private final Path folder;
  private final Project project;
  private final Map<Edit, Path> files = new HashMap<>();

  RescuedEdits(Home home, Project project) {
    this.folder = home.unsaved();
    this.project = project;
  }

  /** Those left for this project, or for its cases in a place where there is no project now. */
  List<Edit> find() {
    List<Edit> found = new ArrayList<>();
    for (Path file : named("")) {
      try {
        Rescued rescued = Documents.read(Files.readString(file), Rescued.class);
        Path origin = Path.of(rescued.project());
        if (origin.equals(project.folder())
            || (!Project.exists(origin)
                && project.store().cases().find(rescued.edit().caseId()).isPresent())) {
          files.put(rescued.edit(), file);
          found.add(rescued.edit());
        }
      } catch (IOException | BadInputException e) {
        LOG.log(Logger.Level.WARNING, "A rescued edit cannot be read, and was left as it is");
      }
    }
    return found;
  }

  /** Returns whether it could be written. */
  boolean keep(Edit edit) {
    Path file =
        files.getOrDefault(edit, folder.resolve(edit.caseId() + "-" + UUID.randomUUID() + ".json"));
    try {
      AtomicFile.write(file, Documents.write(new Rescued(project.folder().toString(), edit)));
      files.put(edit, file);
      return true;
    } catch (UncheckedIOException | BadInputException noRoomHereEither) {
      return false;
    }
  }

  boolean has(Edit edit) {
    return files.containsKey(edit);
  }

  /** Removes the files of the edits that are no longer wanted. */
  void drop(Predicate<Edit> unwanted) {
    List.copyOf(files.keySet()).stream()
        .filter(unwanted)
        .forEach(edit -> Folders.discard(Objects.requireNonNull(files.remove(edit))));
  }

  List<Path> filesOf(CaseId id) {
    return named(id.toString());
  }

  /** The oldest first. */
  private List<Path> named(String start) {
    return Stream.ofNullable(
            folder
                .toFile()
                .listFiles((in, name) -> name.startsWith(start) && name.endsWith(".json")))
        .flatMap(Stream::of)
        .sorted(Comparator.comparingLong(File::lastModified))
        .map(File::toPath)
        .toList();
  }
}
