package org.preceptor.store.exchange.writers;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.FrameClock;

/** Writes one format of phase labels. */
public interface PhaseWriter {
  /** What {@code --format} calls it. */
  String name();

  /** What the window calls it. */
  String title();

  /**
   * The content of each file, by its name.
   *
   * @param clocks gives the clock that a case's frame numbers count on
   */
  Map<String, byte[]> write(List<ExportedTrack> tracks, Function<CaseLabel, FrameClock> clocks);

  /** Whether it needs a rate, for a case that has no video. */
  default boolean countsFrames() {
    return false;
  }

  /** Other names that {@code --format} takes for it. */
  default List<String> aliases() {
    return List.of();
  }

  default boolean answersTo(String wanted) {
    return Stream.concat(Stream.of(name()), aliases().stream())
        .map(Names::looseKey)
        .anyMatch(Names.looseKey(wanted)::equals);
  }

  /** A text file for each case, named by its id and {@code ending}. */
  static Map<String, byte[]> fileEach(
      List<ExportedTrack> tracks, String ending, Function<ExportedTrack, String> text) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (ExportedTrack each : tracks) {
      files.put(each.label() + ending, text.apply(each).getBytes(StandardCharsets.UTF_8));
    }
    return files;
  }
}
