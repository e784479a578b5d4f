package org.preceptor.app.workflow.benchmark.release;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Debrief;

/** A rater's debrief as a release has it: in lists, so that every line has the same fields. */
record DebriefRecord(
    List<Check> checks,
    Optional<String> autonomy,
    List<PhaseAutonomy> autonomyByPhase,
    List<Goal> goals,
    List<Verdict> carriedGoals) {

  record Check(String check, Optional<String> outcome, List<ReleaseRecord.Points> criteria) {}

  record PhaseAutonomy(String phase, String autonomy) {}

  record Goal(String text) {}

  record Verdict(String text, boolean met) {}

  static DebriefRecord of(Debrief debrief, Naming naming) {
    return new DebriefRecord(
        debrief.checks().entrySet().stream()
            .map(each -> check(each.getKey(), each.getValue()))
            .toList(),
        debrief.autonomy().overall().map(ReleaseRecord::word),
        debrief.autonomy().phases().entrySet().stream()
            .map(each -> new PhaseAutonomy(each.getKey(), ReleaseRecord.word(each.getValue())))
            .toList(),
        debrief.goals().stream().map(naming::within).map(Goal::new).toList(),
        debrief.carriedGoals().stream()
            .map(each -> new Verdict(naming.within(each.text()), each.met()))
            .toList());
  }

  private static Check check(String id, CheckRating rating) {
    return new Check(
        id,
        rating.outcome().map(ReleaseRecord::word),
        rating.points().entrySet().stream()
            .map(
                each -> new ReleaseRecord.Points(each.getKey(), OptionalDouble.of(each.getValue())))
            .toList());
  }
}
