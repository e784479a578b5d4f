package org.preceptor.app.workflow.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.Access;
import org.preceptor.store.text.Disk;
import org.preceptor.store.text.InputFiles;

/**
 * The file or folder that an export goes to, and the one writer of every export. It never replaces
 * a project's file or a case's video, and replaces any other file only when that is agreed to. A
 * file appears whole or not at all, and a new one is its owner's alone.
 */
public final class Destination {
  /** For a file from a chooser of the platform's, which has asked already. */
  public static final Predicate<String> AGREED = question -> true;

  private static final int MOST_NAMED = 3;

  /** Makes a file or a folder at a path where there is nothing yet. */
  @FunctionalInterface
  public interface Maker {
    void make(Path draft) throws IOException;
  }

  private final Path path;
  private final Optional<Project> project;
  private final Predicate<String> confirm;
  private final Set<Path> agreed = new HashSet<>();

  private Destination(Path path, Optional<Project> project, Predicate<String> confirm) {
    this.path = path;
    this.project = project;
    this.confirm = confirm;
  }

  /**
   * For an export from a project.
   *
   * @param confirm is asked before files are replaced. If it declines, the export ends with a
   *     {@link CancellationException}.
   */
  public static Destination of(Project project, Path path, Predicate<String> confirm) {
    return new Destination(path, Optional.of(project), confirm);
  }

  /** For a command that has no project open. */
  public static Destination of(Path path, Predicate<String> confirm) {
    return new Destination(path, Optional.empty(), confirm);
  }

  public Path path() {
    return path;
  }

  /**
   * Which of the endings the file has.
   *
   * @param what starts the error's sentence, as in "A clip"
   * @throws BadInputException if it has none of them
   */
  public String ending(String what, String... endings) {
    String name = InputFiles.name(path).toLowerCase(Locale.ROOT);
    return Stream.of(endings)
        .filter(name::endsWith)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s is written as %s, so %s should end in that."
                        .formatted(what, String.join(" or ", endings), path)));
  }

  public void write(String text) {
    write(text.getBytes(StandardCharsets.UTF_8));
  }

  public void write(byte[] bytes) {
    make(draft -> Files.write(draft, bytes));
  }

  /** Any refusal or question comes before {@code maker} is started. */
  public void make(Maker maker) {
    place(parent(), Map.of(path, maker));
  }

  /** Writes files, by name, into this folder. None is put in place until all are made. */
  public List<Path> makeEach(Map<String, Maker> makers) {
    Map<Path, Maker> files = new LinkedHashMap<>();
    makers.forEach((name, maker) -> files.put(path.resolve(name), maker));
    place(path, files);
    return List.copyOf(files.keySet());
  }

  /** As {@link #makeEach}, for files whose content is at hand. */
  public <T> List<Path> writeEach(Map<String, T> contents, Function<T, byte[]> encoding) {
    Map<String, Maker> makers = new LinkedHashMap<>();
    contents.forEach(
        (name, content) -> makers.put(name, draft -> Files.write(draft, encoding.apply(content))));
    return makeEach(makers);
  }

  /** Refuses as {@link #makeFolder} would, for a caller that has questions to ask first. */
  public void requireEmptyFolder() {
    if (Files.isRegularFile(path) || !Folders.entries(path).isEmpty()) {
      throw new BadInputException(path + " is in use. Give a folder that is new or empty.");
    }
    requireNotOurs(List.of(path));
  }

  /** Writes this folder as a whole. It must be new or empty. */
  public void makeFolder(Maker filler) {
    requireEmptyFolder();
    try (Scratch scratch = scratch(parent())) {
      Path draft = Files.createDirectory(scratch.annexIn(parent()).resolve("draft"));
      filler.make(draft);
      restrict(draft, path);
      Files.deleteIfExists(path);
      Disk.move(draft, path);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** Room for what the file is made from. */
  public Scratch scratch() {
    try {
      return scratch(parent());
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** Best in the project, which is swept whenever it is opened. */
  private Scratch scratch(Path folder) throws IOException {
    return Scratch.in(
        project.filter(open -> !open.isReadOnly()).map(Project::cache).orElse(folder));
  }

  private void place(Path folder, Map<Path, Maker> files) {
    admit(files.keySet());
    try (Scratch scratch = scratch(folder)) {
      Path drafts = scratch.annexIn(folder);
      for (Map.Entry<Path, Maker> file : files.entrySet()) {
        file.getValue().make(drafts.resolve(InputFiles.name(file.getKey())));
      }
      // Making a video takes long enough for another file to have taken the name.
      admit(files.keySet());
      for (Path file : files.keySet()) {
        Path draft = drafts.resolve(InputFiles.name(file));
        restrict(draft, file);
        Disk.move(draft, file);
      }
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private void admit(Collection<Path> files) {
    for (Path file : files) {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        throw new BadInputException(
            "%s is %s. Give the name of a file to write."
                .formatted(file, Files.isDirectory(file) ? "a folder" : "not an ordinary file"));
      }
    }
    requireNotOurs(files);
    List<Path> taken =
        files.stream()
            .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !agreed.contains(file))
            .toList();
    if (!taken.isEmpty() && !confirm.test(question(taken))) {
      throw new CancellationException();
    }
    agreed.addAll(taken);
  }

  private void requireNotOurs(Collection<Path> files) {
    ProtectedFiles ours = new ProtectedFiles(project.map(Project::everyCase).orElse(List.of()));
    files.forEach(ours::refuse);
  }

  private String question(List<Path> taken) {
    if (taken.size() == 1) {
      return taken.get(0) + " already exists. Replace it?";
    }
    return "%d of the files already exist in %s, such as %s. Replace them?"
        .formatted(
            taken.size(),
            path,
            taken.stream()
                .limit(MOST_NAMED)
                .map(InputFiles::name)
                .collect(Collectors.joining(", ")));
  }

  /** A group that was given the old file keeps the new one. */
  private static void restrict(Path draft, Path target) {
    if (Files.exists(target)) {
      Access.copy(target, draft);
    } else {
      Access.ownerOnly(draft);
    }
  }

  private Path parent() {
    return Objects.requireNonNullElse(path.toAbsolutePath().getParent(), path);
  }

  private RuntimeException unwritable(IOException cause) {
    return cause instanceof FileSystemException
        ? new BadInputException(
            path + " cannot be written. Choose a folder that you can write to.", cause)
        : new UncheckedIOException(path + " could not be written: " + cause.getMessage(), cause);
  }
}
