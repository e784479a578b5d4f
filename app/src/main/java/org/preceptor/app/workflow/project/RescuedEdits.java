package org.preceptor.app.workflow.project;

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
import org.preceptor.app.files.Folders;
import org.preceptor.app.home.Home;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.json.Documents;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.InputFiles;

/**
 * Edits that their project could not take, in files outside it, where its disk's fault may not
 * reach. A file's first line names the project, and its second is the edit.
 */
public final class RescuedEdits<T> {
  private static final Logger LOG = System.getLogger(RescuedEdits.class.getName());

  private final Path folder;
  private final Project project;
  private final Class<T> type;
  private final Map<T, Path> files = new HashMap<>();

  public RescuedEdits(Home home, Project project, Class<T> type) {
    this.folder = home.unsaved();
    this.project = project;
    this.type = type;
  }

  /** The files of any window's edits that are about a case. */
  public static List<Path> filesAbout(CaseId id, Home home) {
    return named(home.unsaved(), "").stream()
        .filter(file -> lines(file).stream().anyMatch(line -> line.contains(id.toString())))
        .toList();
  }

  /**
   * Those left for this project, the oldest first.
   *
   * @param fits whether one that was left for a place where there is no project now is this one's
   */
  public List<T> find(Predicate<T> fits) {
    List<T> found = new ArrayList<>();
    for (Path file : named(folder, prefix())) {
      try {
        List<String> lines = lines(file);
        Path origin = Path.of(Documents.read(lines.get(0), String.class));
        T edit = Documents.read(lines.get(1), type);
        if (origin.equals(project.folder()) || (!Project.exists(origin) && fits.test(edit))) {
          files.put(edit, file);
          found.add(edit);
        }
      } catch (BadInputException | IndexOutOfBoundsException e) {
        LOG.log(Logger.Level.WARNING, "A rescued edit cannot be read, and was left as it is");
      }
    }
    return found;
  }

  /** Writes an edit if it can, and only then drops the earlier ones that it {@code replaces}. */
  public void keep(T edit, Predicate<T> replaces) {
    Path file = files.getOrDefault(edit, folder.resolve(prefix() + UUID.randomUUID() + ".jsonl"));
    try {
      AtomicFile.write(
          file, Documents.write(project.folder().toString()) + "\n" + Documents.write(edit) + "\n");
    } catch (UncheckedIOException | BadInputException noRoomHereEither) {
      return;
    }
    files.put(edit, file);
    drop(other -> replaces.test(other) && !other.equals(edit));
  }

  public boolean has(T edit) {
    return files.containsKey(edit);
  }

  /** Removes the files of the edits that are no longer wanted. */
  public void drop(Predicate<T> unwanted) {
    List.copyOf(files.keySet()).stream()
        .filter(unwanted)
        .forEach(edit -> Folders.discard(Objects.requireNonNull(files.remove(edit))));
  }

  private String prefix() {
    return type.getSimpleName() + "-";
  }

  private static List<String> lines(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  private static List<Path> named(Path folder, String start) {
    return Folders.entries(folder).stream()
        .filter(file -> InputFiles.name(file).startsWith(start))
        .sorted(Comparator.comparingLong(file -> file.toFile().lastModified()))
        .toList();
  }
}
