package org.preceptor.store.exchange;

import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Track;

/** Writes one format of phase labels. */
public interface PhaseWriter {
  /** What {@code --format} calls it. */
  String name();

  /**
   * The text of each file, by its name.
   *
   * @param clocks gives the clock that a case's frame numbers count on
   */
  Map<String, String> write(
      SortedMap<CaseLabel, Track> tracks, Function<CaseLabel, FrameClock> clocks);
}
