package org.preceptor.app.workflow.cases.batch;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.preceptor.app.video.Fingerprints;
import org.preceptor.app.workflow.cases.AddVideos;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.text.InputFiles;

/**
 * Looks over what was dropped, reading only enough of each file to recognise it. A video that a
 * case has lost is linked at once; nothing else is changed.
 */
public final class ProposeCases {
  public static final int MAX_VIDEOS = 500;

  private static final Comparator<Path> NATURALLY =
      Comparator.comparing(Path::toString, Names::compareNaturally);

  private final Project project;
  private final RelinkVideos relink;

  /**
   * What was found.
   *
   * @param notes a sentence for each file that was left out, or that needs a look
   * @param removable whether some of the videos are on a drive that may be taken away
   */
  public record Result(Batch batch, List<String> notes, boolean removable) {}

  public ProposeCases(Project project, Author editor) {
    this.project = project;
    this.relink = new RelinkVideos(project, editor);
  }

  /** Adds the videos among these files and folders to the rows that there are so far. */
  public Result from(List<Path> paths, List<ProposedCase> soFar, AddVideos.Listener listener) {
    List<String> notes = new ArrayList<>();
    Map<Path, Path> roots = find(paths, notes);
    Batch batch =
        new Batch(
            soFar,
            project.protocols().procedures(),
            project.store().cases().all().stream()
                .collect(toMap(each -> each.label().key(), each -> each)));
    Map<String, ProposedCase.Source> byContent = new HashMap<>();
    batch.sources().forEach(each -> byContent.put(each.fingerprint(), each));
    Map<Path, ProposedCase.Source> fresh = new TreeMap<>(NATURALLY);
    int done = 0;
    for (Path file : partsFirst(roots.keySet())) {
      listener.reading(file, done++, roots.size());
      try {
        ProposedCase.Source source = source(file, Objects.requireNonNull(roots.get(file)));
        duplicate(source, byContent)
            .ifPresentOrElse(notes::add, () -> fresh.put(source.path(), source));
      } catch (BadInputException e) {
        notes.add(String.valueOf(e.getMessage()));
      }
      if (batch.sources().count() + fresh.size() > MAX_VIDEOS) {
        throw new BadInputException(
            "A batch holds at most " + MAX_VIDEOS + " new videos. Add them a folder at a time.");
      }
    }
    for (PartNames.Group group : PartNames.group(List.copyOf(fresh.keySet()))) {
      batch = batch.plus(group.name(), group.files().stream().map(fresh::get).toList());
      if (group.hasGap()) {
        notes.add(
            "A part of %s seems to be missing, going by the files' numbers."
                .formatted(group.name()));
      }
    }
    boolean removable =
        fresh.values().stream()
            .map(ProposedCase.Source::root)
            .distinct()
            .anyMatch(root -> Drives.isRemovable(root, project.folder()));
    return new Result(batch, List.copyOf(notes), removable);
  }

  /**
   * Of two copies the first is kept, so a stray copy must not come before a recording's own part.
   */
  private static List<Path> partsFirst(Set<Path> files) {
    return PartNames.group(List.copyOf(files)).stream()
        .sorted(Comparator.comparingInt(group -> -group.files().size()))
        .flatMap(group -> group.files().stream())
        .toList();
  }

  /** Each file, with the folder that was dropped or else its own. */
  private static Map<Path, Path> find(List<Path> paths, List<String> notes) {
    Map<Path, Path> roots = new TreeMap<>(NATURALLY);
    for (Path given : paths) {
      Path path = given.toAbsolutePath().normalize();
      Path root = Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
      try {
        InputFiles.under(path, VideoNames::isVideo, "videos")
            .forEach(file -> roots.putIfAbsent(file, root));
      } catch (BadInputException e) {
        notes.add(String.valueOf(e.getMessage()));
      }
    }
    return roots;
  }

  private static ProposedCase.Source source(Path file, Path root) {
    InputFiles.require(file);
    long bytes = file.toFile().length();
    if (bytes == 0) {
      throw new BadInputException(file + " is empty.");
    }
    return new ProposedCase.Source(file, root, Fingerprints.of(file), bytes);
  }

  private Optional<String> duplicate(
      ProposedCase.Source source, Map<String, ProposedCase.Source> byContent) {
    Optional<Case> holder = project.store().cases().findByVideo(source.fingerprint());
    if (holder.isPresent()) {
      String sentence =
          relink.offer(source.path()).isPresent()
              ? "%s is the missing video of %s, which now plays again."
              : "%s is already in the project, as %s.";
      return Optional.of(sentence.formatted(source.name(), holder.get().label()));
    }
    return Optional.ofNullable(byContent.putIfAbsent(source.fingerprint(), source))
        .map(
            first ->
                "%s is the same video as %s, and was left out."
                    .formatted(
                        source.root().relativize(source.path()),
                        first.root().relativize(first.path())));
  }
}
