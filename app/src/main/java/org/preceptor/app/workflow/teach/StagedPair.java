package org.preceptor.app.workflow.teach;

import java.util.List;
import java.util.Set;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.draw.slide.PairSlide;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Two clips on one clock, which starts at zero and passes over what is cut from either.
 *
 * @param sides the left and the right
 */
public record StagedPair(ClipPair pair, Pseudonyms names, List<StagedClip> sides)
    implements StagedItem {
  @Override
  public Time length() {
    return sides.stream().anyMatch(side -> side.played().isEmpty())
        ? Time.ZERO
        : sides.stream().map(StagedClip::length).reduce(Time.ZERO, Time::max);
  }

  /** Where each side is in its case. */
  public List<Time> momentsAt(Time clock) {
    return sides.stream().map(side -> side.played().onCaseClock(clock)).toList();
  }

  public List<ClipSlide.Frame> framesAt(Time clock) {
    return sides.stream().map(side -> side.frameAt(side.played().onCaseClock(clock))).toList();
  }

  /**
   * The times at which there is a drawing to stop for, in order. Two that show together share one.
   */
  public List<Time> drawnMoments() {
    List<TimeRange> frames =
        sides.stream()
            .flatMap(
                side ->
                    side.drawnMoments().stream()
                        .flatMap(
                            moment -> side.played().onOwnClock(side.frameAround(moment)).stream()))
            .toList();
    return frames.stream()
        .filter(
            frame ->
                frames.stream()
                    .map(TimeRange::start)
                    .noneMatch(later -> later.isAfter(frame.start()) && frame.contains(later)))
        .map(TimeRange::start)
        .distinct()
        .sorted()
        .toList();
  }

  public PairSlide slide(Set<Overlay> overlays) {
    return new PairSlide(
        names.within(pair.title()),
        sides.stream().map(side -> side.slide(overlays)).toList(),
        overlays);
  }
}
