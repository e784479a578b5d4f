package org.preceptor.store.agreement;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** A stretch that two tracks both label, and within which neither changes. */
record Overlap(TimeRange range, String first, String second) {
  static List<Overlap> between(Track one, Track other) {
    List<Overlap> overlaps = new ArrayList<>();
    for (Segment own : one.segments()) {
      for (Segment theirs : other.within(own.range())) {
        TimeRange both =
            new TimeRange(own.start().max(theirs.start()), own.end().min(theirs.end()));
        overlaps.add(new Overlap(both, own.phase(), theirs.phase()));
      }
    }
    return overlaps;
  }
}
