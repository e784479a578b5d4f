package org.preceptor.store.domain;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * What a timeline says about time. A report takes its durations from here, since a language model
 * would make them up.
 *
 * @param source whose timeline it is
 * @param durations the trainee's time in each phase, by its name, in order of first appearance
 * @param longestPause the longest stretch between two phases that belongs to none
 */
public record TimingFacts(
    Author source, Map<String, Time> durations, Optional<TimeRange> longestPause) {

  /** From the case's reference phases or, failing those, the newest model's. */
  public static Optional<TimingFacts> of(CaseWork work) {
    return Reference.Source.of(work)
        .track()
        .or(() -> work.allTracks().stream().filter(each -> !each.track().isEmpty()).findFirst())
        .map(timeline -> of(timeline, work));
  }

  private static TimingFacts of(AuthoredTrack timeline, CaseWork work) {
    Procedure procedure = work.subject().procedure();
    Map<String, Time> named = new LinkedHashMap<>();
    work.traineesTimeIn(timeline.track())
        .forEach(
            (id, time) ->
                named.merge(procedure.phase(id).map(Phase::name).orElse(id), time, Time::plus));
    List<Segment> segments = timeline.track().segments();
    return new TimingFacts(
        timeline.author(),
        Collections.unmodifiableMap(named),
        IntStream.range(1, segments.size())
            .mapToObj(
                next ->
                    TimeRange.between(
                        /* start= */ segments.get(next - 1).end(),
                        /* end= */ segments.get(next).start()))
            .flatMap(Optional::stream)
            .max(Comparator.comparing(TimeRange::length)));
  }

  /** Where the facts come from, as a heading. */
  public String origin() {
    if (source instanceof Author.Generator) {
      return "From the synthetic case's true phases";
    }
    return (source instanceof Author.Model
            ? "From the draft phases by the model "
            : "From the phases by ")
        + source.name();
  }

  /** Such as "Reach 12 s, Lift 1 min 5 s." Durations never look like moments, which are links. */
  public String phases() {
    return durations.entrySet().stream()
        .map(each -> each.getKey() + " " + spoken(each.getValue()))
        .collect(Collectors.joining(", ", "", "."));
  }

  /** A sentence on the longest pause. */
  public String pause() {
    return longestPause
        .map(
            gap ->
                "The longest pause between phases is %s, from %s."
                    .formatted(spoken(gap.length()), gap.start().clock()))
        .orElse("There is no pause between phases.");
  }

  private static String spoken(Time length) {
    long seconds = Math.round(length.seconds());
    if (seconds == 0) {
      return "under 1 s";
    }
    return seconds < 60 ? seconds + " s" : seconds / 60 + " min " + seconds % 60 + " s";
  }
}
