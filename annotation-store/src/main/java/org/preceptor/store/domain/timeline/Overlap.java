package org.preceptor.store.domain.timeline;

import java.util.ArrayList;
import java.util.List;

/** A stretch that two tracks both label, and within which neither changes. */
public record Overlap(TimeRange range, String first, String second) {
  public static List<Overlap> between(Track one, Track other) {
    List<Overlap> overlaps = new ArrayList<>();
    for (Segment own : one.segments()) {
      for (Segment theirs : other.within(own.range())) {
        TimeRange both = own.range().within(theirs.range()).orElseThrow();
        overlaps.add(new Overlap(both, own.phase(), theirs.phase()));
      }
    }
    return overlaps;
  }
}
