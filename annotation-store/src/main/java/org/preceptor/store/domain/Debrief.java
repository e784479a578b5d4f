package org.preceptor.store.domain;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What an {@link Assessment} holds beside its rubric. Signing needs none of it.
 *
 * @param checks by the id of the procedure's {@link SafetyCheck}
 * @param goals for the trainee's next case
 */
public record Debrief(
    Map<String, CheckRating> checks,
    Autonomy autonomy,
    List<String> goals,
    List<CarriedGoal> carriedGoals,
    SelfAssessment self) {
  public static final int MOST_GOALS = 3;
  public static final Debrief NONE =
      new Debrief(Map.of(), Autonomy.NONE, List.of(), List.of(), SelfAssessment.NONE);

  public Debrief {
    Map<String, CheckRating> rated = new TreeMap<>(checks);
    rated.values().removeIf(CheckRating.NONE::equals);
    checks = Collections.unmodifiableMap(rated);
    goals = goals.stream().filter(goal -> !goal.isBlank()).toList();
    carriedGoals = List.copyOf(carriedGoals);
    if (goals.size() > MOST_GOALS) {
      throw new BadInputException("A case sets at most " + MOST_GOALS + " goals.");
    }
  }

  /** Whether the rater has said nothing here. The trainee may have. */
  public boolean isBlank() {
    return withSelf(SelfAssessment.NONE).equals(NONE);
  }

  /** Whether it names any of the procedure's phases or checks. */
  public boolean namesProcedure() {
    return !checks.isEmpty() || !autonomy.phases().isEmpty();
  }

  public CheckRating rating(String checkId) {
    return checks.getOrDefault(checkId, CheckRating.NONE);
  }

  public Debrief withRating(String checkId, CheckRating rating) {
    Map<String, CheckRating> changed = new TreeMap<>(checks);
    changed.put(checkId, rating);
    return new Debrief(changed, autonomy, goals, carriedGoals, self);
  }

  public Debrief withAutonomy(Autonomy other) {
    return new Debrief(checks, other, goals, carriedGoals, self);
  }

  public Debrief withGoals(List<String> others) {
    return new Debrief(checks, autonomy, others, carriedGoals, self);
  }

  public Debrief withCarriedGoals(List<CarriedGoal> verdicts) {
    return new Debrief(checks, autonomy, goals, verdicts, self);
  }

  public Debrief withSelf(SelfAssessment other) {
    return new Debrief(checks, autonomy, goals, carriedGoals, other);
  }
}
