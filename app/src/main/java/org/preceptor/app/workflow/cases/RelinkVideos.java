package org.preceptor.app.workflow.cases;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.preceptor.app.video.Fingerprints;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.Plural;

/** Finds videos that have moved. A file is accepted for its content, never for its name. */
public final class RelinkVideos {
  private final Store store;
  private final Author editor;

  /**
   * What came of a search.
   *
   * @param relinked the cases that had a video found
   * @param stillMissing the cases that still lack one
   */
  public record Result(List<CaseLabel> relinked, List<CaseLabel> stillMissing) {
    public String sentence() {
      return sentence(CaseLabel::some);
    }

    /** For blind mode, since a label may name the trainee. */
    public String sentenceWithoutLabels() {
      return sentence(cases -> Plural.of(cases.size(), "case"));
    }

    private String sentence(Function<List<CaseLabel>, String> naming) {
      String found =
          relinked.isEmpty()
              ? "No missing video was found there."
              : "Found the video of " + naming.apply(relinked) + ".";
      return stillMissing.isEmpty()
          ? found
          : found + " Still missing: " + naming.apply(stillMissing) + ".";
    }
  }

  public RelinkVideos(Project project, Author editor) {
    this.store = project.store();
    this.editor = editor;
  }

  /**
   * Whether the part is where it was. Recorders reuse names, so a file being there is not enough.
   */
  public static boolean isInPlace(VideoPart part) {
    return fingerprint(part.path()).filter(part.fingerprint()::equals).isPresent();
  }

  /**
   * Searches a folder, or takes one video as the clue to where the others went: they are looked for
   * where the same move would have put them, and then anywhere in that video's folder.
   *
   * @throws BadInputException if the clue is no video of this project
   */
  public Result from(Path clue, AddVideos.Listener listener) {
    Path start = clue.toAbsolutePath().normalize();
    Set<CaseLabel> relinked = new TreeSet<>();
    Path folder = start;
    if (!Files.isDirectory(start)) {
      Path was = recognise(start).path();
      offer(start).ifPresent(relinked::add);
      for (VideoPart other : missing()) {
        listener.reading(other.path(), 0, 1);
        movedAlike(was, start, other.path()).forEach(file -> offer(file).ifPresent(relinked::add));
      }
      folder = Objects.requireNonNull(start.getParent());
    }
    if (Files.isDirectory(start) || !missing().isEmpty()) {
      search(folder, listener, relinked);
    }
    return new Result(
        List.copyOf(relinked),
        store.cases().all().stream()
            .filter(each -> each.parts().stream().anyMatch(RelinkVideos::isAbsent))
            .map(Case::label)
            .toList());
  }

  /** Links the file, if it is a video that its case has lost, and names that case. */
  public Optional<CaseLabel> offer(Path file) {
    return fingerprint(file)
        .flatMap(
            print -> store.cases().findByVideo(print).flatMap(holder -> link(holder, print, file)));
  }

  private Optional<CaseLabel> link(Case holder, String print, Path file) {
    List<VideoPart> parts =
        holder.parts().stream()
            .map(
                part -> part.fingerprint().equals(print) && !isInPlace(part) ? part.at(file) : part)
            .toList();
    if (parts.equals(holder.parts())) {
      return Optional.empty();
    }
    // Read again, in case its details were edited while the drive was being read.
    return store.inTransaction(
        () -> {
          Case linked = store.cases().find(holder.id()).orElseThrow().withParts(parts);
          store.cases().save(linked, editor);
          return Optional.of(linked.label());
        });
  }

  private void search(Path folder, AddVideos.Listener listener, Set<CaseLabel> relinked) {
    List<Path> files = InputFiles.under(folder, VideoNames::isVideo, "videos");
    for (int done = 0; done < files.size(); done++) {
      listener.reading(files.get(done), done, files.size());
      offer(files.get(done)).ifPresent(relinked::add);
    }
  }

  private VideoPart recognise(Path file) {
    if (!Files.exists(file)) {
      throw new BadInputException(file + " does not exist.");
    }
    String print = Fingerprints.of(file);
    return store.cases().findByVideo(print).stream()
        .flatMap(holder -> holder.parts().stream())
        .filter(part -> part.fingerprint().equals(print))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    file
                        + " is not one of this project's videos, whatever its name. A trimmed or"
                        + " converted copy counts as another video."));
  }

  private List<VideoPart> missing() {
    return store.cases().all().stream()
        .flatMap(each -> each.parts().stream())
        .filter(RelinkVideos::isAbsent)
        .toList();
  }

  /** Where {@code other} would be, for each folder above {@code was} that may be the one moved. */
  private static List<Path> movedAlike(Path was, Path now, Path other) {
    List<Path> places = new ArrayList<>();
    for (Path from = was.getParent(), to = now.getParent();
        from != null && to != null;
        from = from.getParent(), to = to.getParent()) {
      if (other.startsWith(from)) {
        places.add(to.resolve(from.relativize(other)));
      }
    }
    return places;
  }

  private static boolean isAbsent(VideoPart part) {
    return !Files.isRegularFile(part.path());
  }

  private static Optional<String> fingerprint(Path file) {
    try {
      return Files.isRegularFile(file) ? Optional.of(Fingerprints.of(file)) : Optional.empty();
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }
}
