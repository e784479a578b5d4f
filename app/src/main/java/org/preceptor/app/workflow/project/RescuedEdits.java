package org.preceptor.app.workflow.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.preceptor.app.files.Folders;
import org.preceptor.app.home.Home;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.json.Documents;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.InputFiles;

/**
 * Edits that their project could not take, held until it can, and meanwhile kept in files outside
 * it, where its disk's fault may not reach. A file's first line names the project, and its second
 * is the edit.
 */
public final class RescuedEdits<T> {
  private static final Logger LOG = System.getLogger(RescuedEdits.class.getName());

  private final Path folder;
  private final Project project;
  private final Class<T> type;
  private final Function<String, List<T>> reader;
  private final Function<T, Object> target;
  private final Consumer<T> save;
  private final Map<Object, T> held = new LinkedHashMap<>();
  private final Map<T, Path> files = new HashMap<>();

  /**
   * Holds edits of one type, whose simple name their files begin with.
   *
   * @param reader gives the edit in a document, or the several that an earlier release's has become
   * @param target what an edit is of. Only the last edit of each thing is held.
   * @param save puts an edit into the project, or throws
   */
  public RescuedEdits(
      Home home,
      Project project,
      Class<T> type,
      Function<String, List<T>> reader,
      Function<T, Object> target,
      Consumer<T> save) {
    this.reader = reader;
    this.folder = home.unsaved();
    this.project = project;
    this.type = type;
    this.target = target;
    this.save = save;
  }

  /** The files of any window's edits that are about a case. */
  public static List<Path> filesAbout(CaseId id, Home home) {
    return named(home.unsaved(), "").stream()
        .filter(file -> lines(file).stream().anyMatch(line -> line.contains(id.toString())))
        .toList();
  }

  /**
   * Tries the edits that an earlier window left for this project, and says how many are saved.
   *
   * @param fits whether one that was left for a place where there is no project now is this one's
   */
  public int recover(Predicate<T> fits) {
    for (Path file : named(folder, prefix())) {
      try {
        List<String> lines = lines(file);
        Path origin = Path.of(Documents.read(lines.get(0), String.class));
        List<T> edits = reader.apply(lines.get(1));
        T edit = edits.get(0);
        if (origin.equals(project.folder()) || (!Project.exists(origin) && fits.test(edit))) {
          edits.stream().skip(1).forEach(this::hold);
          files.put(edit, file);
          held.put(target.apply(edit), edit);
        }
      } catch (BadInputException | IndexOutOfBoundsException e) {
        LOG.log(Logger.Level.WARNING, "A rescued edit cannot be read, and was left as it is");
      }
    }
    int found = held.size();
    retry();
    return found - held.size();
  }

  /** If this throws, the edit is held. */
  public void save(T edit) {
    try {
      save.accept(edit);
    } catch (RuntimeException failure) {
      hold(edit);
      throw failure;
    }
    forget(target.apply(edit));
  }

  public void retry() {
    for (T edit : all()) {
      try {
        save(edit);
      } catch (RuntimeException stillFailing) {
        LOG.log(Logger.Level.DEBUG, "A held edit still cannot be saved");
      }
    }
  }

  public List<T> all() {
    return List.copyOf(held.values());
  }

  public Optional<T> of(Object edited) {
    return Optional.ofNullable(held.get(edited));
  }

  /** Whether they would all outlast the window. */
  public boolean areInFiles() {
    return files.keySet().containsAll(held.values());
  }

  public void forget(Object edited) {
    held.remove(edited);
    drop(each -> target.apply(each).equals(edited));
  }

  public void discard() {
    held.clear();
    drop(any -> true);
  }

  /** Writes an edit if it can, and only then drops the earlier ones that it replaces. */
  private void hold(T edit) {
    Object edited = target.apply(edit);
    held.put(edited, edit);
    Path file = files.getOrDefault(edit, folder.resolve(prefix() + UUID.randomUUID() + ".jsonl"));
    try {
      AtomicFile.write(
          file, Documents.write(project.folder().toString()) + "\n" + Documents.write(edit) + "\n");
    } catch (UncheckedIOException | BadInputException noRoomHereEither) {
      return;
    }
    files.put(edit, file);
    drop(other -> target.apply(other).equals(edited) && !other.equals(edit));
  }

  private void drop(Predicate<T> unwanted) {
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
