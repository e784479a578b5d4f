package org.preceptor.store.domain.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Two cases' phases on one clock, so that they can be played side by side. Phases are paired in
 * order, as {@link Pairing} says. Each step lasts as long as its longer side, and unlabelled time
 * between phases is passed over.
 */
public record Alignment(List<Step> steps) {
  /** One of the two cases. */
  public enum Side {
    LEFT,
    RIGHT;

    /** Its index in any list of both. */
    public int place() {
      return this == LEFT ? 0 : 1;
    }
  }

  /** How the shorter side spends a step. */
  public enum Pacing {
    /** It is slowed, so that both reach the boundary together. */
    LOCKED,
    /** It plays at its own speed, and then waits on its last frame. */
    OWN_SPEED
  }

  /**
   * A phase that one case has at this point, or both.
   *
   * @param span on the shared clock
   * @param ranges on each case's own clock
   */
  public record Step(String phase, TimeRange span, Map<Side, TimeRange> ranges) {
    public Step {
      ranges = Map.copyOf(ranges);
    }

    public Optional<TimeRange> of(Side side) {
      return Optional.ofNullable(ranges.get(side));
    }
  }

  public Alignment {
    steps = List.copyOf(steps);
    if (steps.isEmpty()) {
      throw new IllegalArgumentException("There are no phases to align");
    }
  }

  /** Aligns two tracks, of which at least one has a phase. */
  public static Alignment of(Track leftTrack, Track rightTrack) {
    List<Segment> left = leftTrack.visits();
    List<Segment> right = rightTrack.visits();
    Pairing pairing = new Pairing(left, right);
    List<Step> steps = new ArrayList<>();
    int l = 0;
    int r = 0;
    while (l < left.size() || r < right.size()) {
      if (pairing.pairs(l, r)) {
        append(
            steps,
            left.get(l).phase(),
            Map.of(Side.LEFT, left.get(l++).range(), Side.RIGHT, right.get(r++).range()));
      } else if (pairing.leftGoesFirst(l, r)) {
        append(steps, left.get(l).phase(), Map.of(Side.LEFT, left.get(l++).range()));
      } else {
        append(steps, right.get(r).phase(), Map.of(Side.RIGHT, right.get(r++).range()));
      }
    }
    return new Alignment(steps);
  }

  /** The whole of the shared clock. */
  public TimeRange span() {
    return new TimeRange(Time.ZERO, steps.get(steps.size() - 1).span().end());
  }

  /** The step at a time on the shared clock, or the last for any time past its end. */
  public Step stepAt(Time clock) {
    return steps.stream()
        .filter(step -> step.span().contains(clock))
        .findFirst()
        .orElse(steps.get(steps.size() - 1));
  }

  /** Where one case is at a time on the shared clock. Through a phase that it lacks, it waits. */
  public Time momentOf(Side side, Time clock, Pacing pacing) {
    Step step = stepAt(clock);
    return step.of(side)
        .map(
            range -> {
              double speed =
                  pacing == Pacing.LOCKED
                      ? range.length().seconds() / step.span().length().seconds()
                      : 1;
              Time into = new Time((long) (clock.minus(step.span().start()).micros() * speed));
              return range.start().plus(into).min(range.last());
            })
        .orElseGet(() -> waitingPlace(side, steps.indexOf(step)));
  }

  /** One case's phases on the shared clock. It is unlabelled while it waits. */
  public Track trackOf(Side side, Pacing pacing) {
    return new Track(
        steps.stream()
            .flatMap(
                step ->
                    step.of(side).stream()
                        .map(
                            own ->
                                pacing == Pacing.LOCKED
                                    ? step.span()
                                    : new TimeRange(
                                        step.span().start(),
                                        step.span().start().plus(own.length())))
                        .map(range -> new Segment(step.phase(), range)))
            .toList());
  }

  private Time waitingPlace(Side side, int step) {
    return steps.subList(0, step).stream()
        .flatMap(earlier -> earlier.of(side).stream())
        .map(TimeRange::last)
        .reduce(Time::max)
        .or(
            () ->
                steps.stream()
                    .flatMap(any -> any.of(side).stream())
                    .map(TimeRange::start)
                    .findFirst())
        .orElse(Time.ZERO);
  }

  private static void append(List<Step> steps, String phase, Map<Side, TimeRange> ranges) {
    Time start = steps.isEmpty() ? Time.ZERO : steps.get(steps.size() - 1).span().end();
    Time length = ranges.values().stream().map(TimeRange::length).reduce(Time.ZERO, Time::max);
    steps.add(new Step(phase, new TimeRange(start, start.plus(length)), ranges));
  }
}
