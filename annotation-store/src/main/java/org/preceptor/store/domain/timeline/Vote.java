package org.preceptor.store.domain.timeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Several raters' tracks of one case, compared moment by moment. A gap casts no vote. */
public final class Vote {
  private record Stretch(TimeRange range, List<String> votes) {
    boolean isDisputed() {
      return Collections.frequency(votes, votes.get(0)) < votes.size();
    }

    Optional<String> winner() {
      int most = votes.stream().mapToInt(this::count).max().orElseThrow();
      List<String> leaders = votes.stream().distinct().filter(vote -> count(vote) == most).toList();
      return leaders.size() == 1 ? Optional.of(leaders.get(0)) : Optional.empty();
    }

    private int count(String phase) {
      return Collections.frequency(votes, phase);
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

  /** The phase that most raters gave each moment. A tie stays unlabelled. */
  public Track majority() {
    return Track.joining(
        stretches.stream()
            .flatMap(each -> each.winner().map(phase -> new Segment(phase, each.range)).stream())
            .toList());
  }

  /** Where no phase has more votes than every other. */
  public List<TimeRange> tied() {
    return TimeRange.union(
        stretches.stream().filter(each -> each.winner().isEmpty()).map(Stretch::range).toList());
  }

  /** Where two raters gave different phases. */
  public List<TimeRange> disputed() {
    return TimeRange.union(
        stretches.stream().filter(Stretch::isDisputed).map(Stretch::range).toList());
  }

  /** Of the time that two or more raters labelled, the share that is disputed. */
  public double disputedShare() {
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
