package org.preceptor.app.ui.teach.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.app.video.Recording;
import org.preceptor.app.workflow.teach.StagedPair;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;

/**
 * What a {@link Projector} plays: one or more videos, driven by one clock.
 *
 * @param videos one for each picture of the slide, and absent where there is none to show
 * @param played the stretches of that clock that are played, of which there is at least one
 * @param moments where each video is at a time on that clock
 * @param stops the times at which playing pauses by itself
 */
public record ProjectorSource(
    List<Optional<Recording>> videos,
    Excerpt played,
    Function<Time, List<Time>> moments,
    List<Time> stops) {
  /** One video, on its own clock. */
  public static ProjectorSource of(Recording video, Excerpt played, List<Time> stops) {
    return new ProjectorSource(List.of(Optional.of(video)), played, List::of, stops);
  }

  /** All of one video. */
  public static ProjectorSource whole(Recording video, List<Time> stops) {
    return of(video, Excerpt.without(List.of(), video.duration()), stops);
  }

  /** Both sides of a pair, of which neither is wholly cut. */
  static ProjectorSource of(StagedPair pair) {
    return new ProjectorSource(
        pair.sides().stream().map(side -> Optional.of(side.video())).toList(),
        Excerpt.without(List.of(), pair.length()),
        pair::momentsAt,
        pair.drawnMoments());
  }

  public Time start() {
    return played.kept().get(0).start();
  }

  /** The last time that is played. */
  public Time last() {
    return played.kept().get(played.kept().size() - 1).last();
  }

  /** The first stop after a time. The end is one too. */
  public Time stopAfter(Time time) {
    return stops.stream().filter(time::isBefore).reduce(last(), Time::min);
  }

  /** The first time from this one on that is played, or else the last. */
  Time playedFrom(Time time) {
    return played.kept().stream()
        .filter(range -> range.end().isAfter(time))
        .map(range -> range.start().max(time))
        .findFirst()
        .orElse(last());
  }

  /** The last time up to this one that is played, or else the first. */
  Time playedUpTo(Time time) {
    return played.kept().stream()
        .filter(range -> !range.start().isAfter(time))
        .map(range -> range.last().min(time))
        .reduce(start(), Time::max);
  }
}
