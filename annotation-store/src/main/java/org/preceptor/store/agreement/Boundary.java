package org.preceptor.store.agreement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    Map<List<String>, NavigableSet<Boundary>> ownByPhases = byPhases(own);
    Map<List<String>, NavigableSet<Boundary>> theirsByPhases = byPhases(theirs);
    List<Match> matches = new ArrayList<>();
    for (Boundary each : own) {
      each.nearestOf(theirsByPhases)
          .filter(twin -> twin.nearestOf(ownByPhases).equals(Optional.of(each)))
          .ifPresent(twin -> matches.add(new Match(each, each.secondsFrom(twin))));
    }
    return matches;
  }

  private static Map<List<String>, NavigableSet<Boundary>> byPhases(List<Boundary> boundaries) {
    return boundaries.stream()
        .collect(
            Collectors.groupingBy(
                Boundary::phases,
                Collectors.toCollection(
                    () -> new TreeSet<>(Comparator.comparing(Boundary::time)))));
  }

  private List<String> phases() {
    return List.of(from, to);
  }

  /** Of two that are as near, the earlier. */
  private Optional<Boundary> nearestOf(Map<List<String>, NavigableSet<Boundary>> byPhases) {
    return Stream.ofNullable(byPhases.get(phases()))
        .flatMap(alike -> Stream.of(alike.floor(this), alike.ceiling(this)))
        .filter(Objects::nonNull)
        .min(Comparator.comparingDouble(this::secondsFrom));
  }

  private double secondsFrom(Boundary other) {
    return Math.abs(time.seconds() - other.time.seconds());
  }
}
