package org.preceptor.store.agreement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Several raters' tracks of one case, compared moment by moment. A gap casts no vote. */
public final class Vote {
  private record Stretch(TimeRange range, List<String> votes) {
    boolean isDisputed() {
      return Collections.frequency(votes, votes.get(0)) < votes.size();
    }

    String winner() {
      return Collections.max(votes, Comparator.comparingInt(v -> Collections.frequency(votes, v)));
    }
  }

  private final List<Stretch> stretches = new ArrayList<>();

  public Vote(List<Track> tracks) {
    SortedSet<Time> edges = new TreeSet<>();
    for (Track track : tracks) {
      track.segments().forEach(each -> Collections.addAll(edges, each.start(), each.end()));
    }
    Time start = Time.ZERO;
    for (Time end : edges) {
      List<String> votes = new ArrayList<>();
      for (Track track : tracks) {
        track.at(start).ifPresent(segment -> votes.add(segment.phase()));
      }
      if (!votes.isEmpty()) {
        TimeRange.between(start, end).ifPresent(range -> stretches.add(new Stretch(range, votes)));
      }
      start = end;
    }
  }

  /** The phase that most raters gave each moment. A tie goes to the earliest of the tracks. */
  public Track majority() {
    return Track.joining(
        stretches.stream().map(each -> new Segment(each.winner(), each.range)).toList());
  }

  /** Where two raters gave different phases. */
  public List<TimeRange> disputed() {
    return TimeRange.union(
        stretches.stream().filter(Stretch::isDisputed).map(Stretch::range).toList());
  }

  double disputedShare() {
    double shared = seconds(each -> each.votes.size() > 1);
    return shared == 0 ? 0 : seconds(Stretch::isDisputed) / shared;
  }

  private double seconds(Predicate<Stretch> counted) {
    return stretches.stream()
        .filter(counted)
        .mapToDouble(each -> each.range.length().seconds())
        .sum();
  }
}
