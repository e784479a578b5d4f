package org.preceptor.store.exchange;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.VideoPart;

/**
 * A video as a file names it, perhaps on another computer, and perhaps without its extension.
 *
 * @param folders the innermost first, in lower case
 * @param beside where it would be, if its path starts from that file's own folder
 */
record VideoAddress(String text, String name, List<String> folders, Optional<Path> beside) {
  private static final Pattern ABSOLUTE = Pattern.compile("(?s)[/\\\\].*|.*:.*");

  static VideoAddress in(Path file, String text) {
    List<String> steps = steps(VideoNames.pathIn(text));
    return new VideoAddress(
        text,
        VideoNames.inAddress(text),
        steps.subList(1, steps.size()),
        ABSOLUTE.matcher(text).matches() ? Optional.empty() : resolved(file, text));
  }

  String stem() {
    return VideoNames.isVideo(name) ? VideoNames.stem(name) : name;
  }

  /** How well a video of its stem fits: by lying just there, then by folders, then by extension. */
  int fit(CasePart part) {
    if (part.video().isEmpty()) {
      return 1;
    }
    Path path = part.video().get().path();
    boolean there = beside.map(Path::getParent).equals(Optional.ofNullable(path.getParent()));
    boolean sameKind =
        !VideoNames.isVideo(name)
            || Names.key(path.toString()).endsWith(Names.key(name.substring(stem().length())));
    return 2 * (there ? path.getNameCount() + 1 : foldersShared(part)) + (sameKind ? 1 : 0);
  }

  /** How many of its innermost folders that video is in. */
  int foldersShared(CasePart part) {
    List<String> steps = steps(part.video().map(video -> video.path().toString()).orElse(""));
    return shared(steps.subList(1, steps.size()));
  }

  /** Whether both videos are at hand, and are not the same. */
  boolean isOtherThan(CasePart part) {
    Optional<Long> own = beside.flatMap(VideoAddress::size);
    Optional<Long> other = part.video().map(VideoPart::path).flatMap(VideoAddress::size);
    return own.isPresent() && other.isPresent() && !own.equals(other);
  }

  /** Whether the two name different folders, as far as both name any. */
  boolean isApartFrom(VideoAddress other) {
    return shared(other.folders) < Math.min(folders.size(), other.folders.size());
  }

  private int shared(List<String> others) {
    return (int)
        IntStream.range(0, Math.min(folders.size(), others.size()))
            .takeWhile(step -> folders.get(step).equals(others.get(step)))
            .count();
  }

  private static List<String> steps(String path) {
    List<String> steps = new ArrayList<>(List.of(Names.key(path).split("[/\\\\]+", -1)));
    Collections.reverse(steps);
    steps.subList(1, steps.size()).removeIf(step -> step.matches("\\.*"));
    return List.copyOf(steps);
  }

  private static Optional<Path> resolved(Path file, String text) {
    try {
      return Optional.of(file.toAbsolutePath().resolveSibling(text.replace('\\', '/')).normalize());
    } catch (InvalidPathException noPathHere) {
      return Optional.empty();
    }
  }

  private static Optional<Long> size(Path file) {
    return Optional.of(file.toFile()).filter(File::isFile).map(File::length);
  }
}
