package org.preceptor.app.workflow.benchmark;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A de-identified JPEG still of each phase and label, for raters to go by. They come from the
 * references of cases that are assigned to nobody, so that they give no answer away.
 *
 * @param phases by the phase's id
 */
public record ExampleMoments(Map<String, byte[]> phases, Map<LaneLabel, byte[]> labels) {
  public static final ExampleMoments NONE = new ExampleMoments(Map.of(), Map.of());

  public static ExampleMoments of(Project project, Procedure procedure) {
    Set<CaseId> assigned =
        project.store().assignments().all().stream().map(Assignment::caseId).collect(toSet());
    RedactedVideos videos = new RedactedVideos(project);
    ExampleMoments found = new ExampleMoments(new HashMap<>(), new HashMap<>());
    for (Case subject : project.store().cases().all()) {
      if (!assigned.isEmpty()
          && !assigned.contains(subject.id())
          && subject.procedure().poolsWith(procedure)
          && subject.hasVideo()
          && subject.parts().stream().allMatch(RelinkVideos::isInPlace)) {
        Reference reference = project.store().work().byPeopleOn(subject.id()).reference();
        Function<Collection<Time>, Map<Time, byte[]>> stills =
            moments -> videos.stills(subject, moments);
        fill(found.phases, reference.track().segments(), Segment::phase, Segment::range, stills);
        fill(found.labels, reference.marks().marks(), Mark::laneLabel, Mark::range, stills);
      }
    }
    return found;
  }

  /** Takes the middle of the longest stretch of each kind that has no example yet. */
  private static <T, K> void fill(
      Map<K, byte[]> examples,
      List<T> stretches,
      Function<T, K> kind,
      Function<T, TimeRange> range,
      Function<Collection<Time>, Map<Time, byte[]>> stills) {
    Map<K, Time> moments = new HashMap<>();
    stretches.stream()
        .filter(each -> !examples.containsKey(kind.apply(each)))
        .sorted(Comparator.comparing(range.andThen(TimeRange::length)))
        .forEach(each -> moments.put(kind.apply(each), range.apply(each).middle()));
    Map<Time, byte[]> taken = moments.isEmpty() ? Map.of() : stills.apply(moments.values());
    moments.forEach(
        (key, moment) ->
            Optional.ofNullable(taken.get(moment)).ifPresent(still -> examples.put(key, still)));
  }
}
