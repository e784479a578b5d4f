package org.preceptor.store.agreement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/** The moment at which a phase takes over from a different one. */
record Boundary(String from, String to, Time time) {
  /** A boundary, and how many seconds from it another rater put the same one. */
  record Match(Boundary boundary, double offset) {}

  static List<Boundary> in(Track track) {
    List<Boundary> boundaries = new ArrayList<>();
    List<Segment> segments = track.segments();
    for (int i = 1; i < segments.size(); i++) {
      Segment next = segments.get(i);
      if (!segments.get(i - 1).phase().equals(next.phase())) {
        boundaries.add(new Boundary(segments.get(i - 1).phase(), next.phase(), next.start()));
      }
    }
    return boundaries;
  }

  /** Pairs the boundaries between the same two phases that are each other's nearest. */
  static List<Match> match(List<Boundary> own, List<Boundary> theirs) {
    List<Match> matches = new ArrayList<>();
    for (Boundary each : own) {
      each.nearestOf(theirs)
          .filter(twin -> twin.nearestOf(own).equals(Optional.of(each)))
          .ifPresent(twin -> matches.add(new Match(each, each.secondsFrom(twin))));
    }
    return matches;
  }

  private Optional<Boundary> nearestOf(List<Boundary> others) {
    Boundary nearest = null;
    for (Boundary other : others) {
      if (to.equals(other.to)
          && from.equals(other.from)
          && (nearest == null || secondsFrom(other) < secondsFrom(nearest))) {
        nearest = other;
      }
    }
    return Optional.ofNullable(nearest);
  }

  private double secondsFrom(Boundary other) {
    return Math.abs(time.seconds() - other.time.seconds());
  }
}
