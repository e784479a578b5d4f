package org.preceptor.store.facts;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeSet;
import org.preceptor.store.domain.timeline.Track;

/**
 * What is known of a case. It never holds a report model's scores.
 *
 * @param phaseTimes the trainee's time in each phase of the timeline, in order of first appearance
 * @param findings of each label that somebody saw, or looked for throughout
 * @param takeovers absent if none is marked
 * @param scores by the item's name, with no value where it was not assessable
 */
public record CaseFacts(
    Case subject,
    Optional<AuthoredTrack> timeline,
    Map<Phase, Time> phaseTimes,
    List<LabelFinding> findings,
    Optional<LabelFinding> takeovers,
    Map<String, OptionalDouble> scores,
    Debrief debrief) {
  /** Actions are everyday verbs, which say nothing by being in a sentence. */
  private static final String ACTIONS = "actions";

  /** By the case's {@link Reference}, and by the latest phase model where that is silent. */
  public static CaseFacts of(CaseWork work) {
    return of(work, Optional.empty(), Reference.Source.of(work).assessments());
  }

  /** With one rater's scores alone, and their phases and marks before anybody else's. */
  public static CaseFacts of(CaseWork work, Author rater) {
    return of(work, Optional.of(rater), work.assessmentBy(rater).stream().toList());
  }

  private static CaseFacts of(CaseWork work, Optional<Author> rater, List<Assessment> counted) {
    Optional<AuthoredTrack> timeline =
        rater
            .map(work::authoredBy)
            .filter(own -> !own.track().isEmpty())
            .or(() -> Reference.Source.of(work).track())
            .or(() -> work.latestPhaseRun().map(run -> new AuthoredTrack(run.model(), run.track())))
            .filter(found -> !found.track().isEmpty());
    List<AuthoredMarks> authors =
        Stream.of(
                rater.map(own -> new AuthoredMarks(own, work.marksBy(own))).stream().toList(),
                Reference.marksOf(work),
                work.currentMarks())
            .flatMap(List::stream)
            .toList();
    return new CaseFacts(
        work.subject(),
        timeline,
        timeline.map(found -> phaseTimes(work, found.track())).orElse(Map.of()),
        work.subject().procedure().laneLabels().stream()
            .filter(what -> !what.lane().equals(ACTIONS))
            .flatMap(what -> LabelFinding.of(what, authors, work.duration()).stream())
            .toList(),
        takeovers(work),
        scores(work.subject().rubric(), counted),
        counted.size() == 1 ? counted.get(0).debrief() : Debrief.NONE);
  }

  public List<LabelFinding> in(String lane) {
    return findings.stream().filter(each -> each.isIn(lane)).toList();
  }

  private static Map<Phase, Time> phaseTimes(CaseWork work, Track track) {
    Map<String, Time> trainees = work.traineesTimeIn(track);
    Map<Phase, Time> times = new LinkedHashMap<>();
    track.durations().keySet().stream()
        .flatMap(id -> work.subject().procedure().phase(id).stream())
        .forEach(phase -> times.put(phase, trainees.getOrDefault(phase.id(), Time.ZERO)));
    return Collections.unmodifiableMap(times);
  }

  private static Optional<LabelFinding> takeovers(CaseWork work) {
    TimeSet counted = new TimeSet(work.reference().takeovers());
    List<Mark> marks =
        counted.ranges().stream().map(range -> Mark.over(Lane.SUPERVISOR, range)).toList();
    return work.marks().stream()
        .filter(each -> each.marks().takeovers().stream().anyMatch(counted::overlaps))
        .findFirst()
        .map(each -> new LabelFinding(Lane.SUPERVISOR, each.author(), marks, true));
  }

  private static Map<String, OptionalDouble> scores(Rubric rubric, List<Assessment> counted) {
    Map<String, OptionalDouble> scores = new HashMap<>();
    for (RubricItem item : rubric.itemsAndOverall()) {
      List<Score> given =
          counted.stream().flatMap(each -> each.answerTo(item, rubric).stream()).toList();
      if (!given.isEmpty()) {
        scores.put(item.name(), Reference.median(given.stream()));
      }
    }
    return Map.copyOf(scores);
  }
}
