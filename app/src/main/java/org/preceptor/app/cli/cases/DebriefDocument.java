package org.preceptor.app.cli.cases;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CarriedGoal;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.SelfAssessment;

/** An assessment's debrief as {@code show --json} prints it. Add names, but never rename one. */
record DebriefDocument(
    List<CheckEntry> checks,
    Optional<String> autonomy,
    Map<String, String> autonomyByPhase,
    List<String> goals,
    List<CarriedGoal> carriedGoals) {
  record CheckEntry(String check, Map<String, Integer> criteria, Optional<String> outcome) {}

  /** {@code rater} is the one beside whose assessment the trainee made it. */
  record SelfEntry(
      String rater, Map<String, OptionalInt> scores, Optional<String> autonomy, String reflection) {
    static List<SelfEntry> in(CaseWork work) {
      return work.assessments().stream()
          .filter(each -> !each.debrief().self().isBlank())
          .map(each -> of(each.rater(), each.debrief().self()))
          .toList();
    }

    private static SelfEntry of(Author rater, SelfAssessment self) {
      Map<String, OptionalInt> scores = new LinkedHashMap<>();
      self.scores().forEach((item, score) -> scores.put(item, score.points()));
      return new SelfEntry(
          rater.name(), scores, self.autonomy().map(Spelling::of), self.reflection());
    }
  }

  static DebriefDocument of(Debrief debrief) {
    Map<String, String> byPhase = new LinkedHashMap<>();
    debrief.autonomy().phases().forEach((phase, level) -> byPhase.put(phase, Spelling.of(level)));
    return new DebriefDocument(
        debrief.checks().entrySet().stream()
            .map(
                each ->
                    new CheckEntry(
                        each.getKey(),
                        each.getValue().points(),
                        each.getValue().outcome().map(Spelling::of)))
            .toList(),
        debrief.autonomy().overall().map(Spelling::of),
        byPhase,
        debrief.goals(),
        debrief.carriedGoals());
  }
}
