package org.preceptor.app.cli.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CarriedGoal;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.SelfAssessment;

/** An assessment's debrief, and the trainee's own view, as {@code show} prints them. */
final class DebriefText {
  private static final String INDENT = "  ";

  private DebriefText() {}

  /** {@code marks} are the rater's, which hold the checks' stills. */
  static String of(Debrief debrief, MarkSet marks, Procedure procedure) {
    List<List<String>> rows = new ArrayList<>();
    for (SafetyCheck check : procedure.checks()) {
      rows.addAll(check(check, debrief.rating(check.id()), marks.in(Lane.CHECKS)));
    }
    Autonomy autonomy = debrief.autonomy();
    if (!autonomy.equals(Autonomy.NONE)) {
      rows.add(List.of("Autonomy", autonomy.overall().map(Autonomy.Level::title).orElse("")));
    }
    for (Phase phase : procedure.phases()) {
      Optional.ofNullable(autonomy.phases().get(phase.id()))
          .ifPresent(level -> rows.add(List.of(INDENT + phase.name(), level.title())));
    }
    List<List<String>> goals = new ArrayList<>();
    for (CarriedGoal goal : debrief.carriedGoals()) {
      goals.add(List.of(goal.met() ? "Goal met" : "Goal not met", goal.text()));
    }
    debrief.goals().forEach(goal -> goals.add(List.of("Next goal", goal)));
    return Columns.of(INDENT, rows) + Columns.of(INDENT, goals);
  }

  static String self(Assessment beside, Rubric rubric) {
    SelfAssessment self = beside.debrief().self();
    List<List<String>> rows = new ArrayList<>();
    for (RubricItem item : rubric.itemsAndOverall()) {
      self.answerTo(item).ifPresent(score -> rows.add(List.of(item.name(), score.text())));
    }
    self.autonomy().ifPresent(level -> rows.add(List.of("Autonomy", level.title())));
    return "The trainee's self-assessment, given to %s\n".formatted(beside.rater().name())
        + Columns.of(INDENT, rows)
        + self.reflection().strip().indent(INDENT.length());
  }

  private static List<List<String>> check(SafetyCheck check, CheckRating rating, MarkSet stills) {
    List<List<String>> rows = new ArrayList<>();
    for (String criterion : check.criterionNames()) {
      Optional.ofNullable(rating.points().get(criterion))
          .map(points -> points + " of " + SafetyCheck.POINTS.max())
          .ifPresent(points -> rows.add(List.of(INDENT + criterion, points)));
    }
    for (String view : check.views()) {
      stills.marks().stream()
          .filter(mark -> mark.laneLabel().equals(check.still(view)))
          .forEach(mark -> rows.add(List.of(INDENT + view + " still", mark.start().clock())));
    }
    if (!rows.isEmpty() || rating.outcome().isPresent()) {
      String outcome =
          rating.outcome().map(it -> it.title() + (it.isSafe() ? " (safe)" : "")).orElse("");
      rows.add(0, List.of(check.name(), outcome));
    }
    return rows;
  }
}
