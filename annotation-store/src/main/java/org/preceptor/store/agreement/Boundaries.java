package org.preceptor.store.agreement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Track;

/** The moments in one track at which a phase takes over from a different one. */
final class Boundaries {
  /** How many seconds apart two raters put the same start of a phase. */
  record Match(String phase, double offset) {}

  private record Change(String from, String to) {}

  /** In rising order. */
  private final Map<Change, List<Double>> seconds = new LinkedHashMap<>();

  Boundaries(Track track) {
    List<Segment> segments = track.segments();
    for (int i = 1; i < segments.size(); i++) {
      Change change = new Change(segments.get(i - 1).phase(), segments.get(i).phase());
      if (!change.from.equals(change.to)) {
        seconds
            .computeIfAbsent(change, any -> new ArrayList<>())
            .add(segments.get(i).start().seconds());
      }
    }
  }

  int count() {
    return seconds.values().stream().mapToInt(List::size).sum();
  }

  /** Pairs the boundaries between the same two phases that are each other's nearest. */
  List<Match> match(Boundaries other) {
    List<Match> matches = new ArrayList<>();
    seconds.forEach(
        (change, own) -> {
          List<Double> theirs = other.seconds.get(change);
          for (int at = 0; theirs != null && at < own.size(); at++) {
            double twin = theirs.get(nearest(theirs, own.get(at)));
            if (nearest(own, twin) == at) {
              matches.add(new Match(change.to, Math.abs(twin - own.get(at))));
            }
          }
        });
    return matches;
  }

  /** Its place. Of two that are as near, the earlier. */
  private static int nearest(List<Double> moments, double moment) {
    int found = Collections.binarySearch(moments, moment);
    int later = Math.min(found < 0 ? -found - 1 : found, moments.size() - 1);
    return later > 0 && moment - moments.get(later - 1) <= moments.get(later) - moment
        ? later - 1
        : later;
  }
}
