package org.preceptor.store.domain;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A rater's judgement of one {@link SafetyCheck}.
 *
 * @param points by the criterion's name; one that is missing has not been rated
 */
public record CheckRating(Map<String, Integer> points, Optional<Outcome> outcome) {
  public static final CheckRating NONE = new CheckRating(Map.of(), Optional.empty());

  /** What came of it. */
  public enum Outcome {
    ACHIEVED("Achieved"),
    NOT_ACHIEVED("Not achieved"),
    BAILED_OUT("Not achieved, and bailed out");

    private final String title;

    Outcome(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }

    /** Stopping short when the view cannot be had is sound judgement, and no failure. */
    public boolean isSafe() {
      return this != NOT_ACHIEVED;
    }
  }

  public CheckRating {
    points = Collections.unmodifiableMap(new TreeMap<>(points));
    if (!points.values().stream().allMatch(SafetyCheck.POINTS::contains)) {
      throw new BadInputException("A criterion is rated from " + SafetyCheck.POINTS + ".");
    }
  }

  public CheckRating withPoints(String criterion, int given) {
    Map<String, Integer> changed = new TreeMap<>(points);
    changed.put(criterion, given);
    return new CheckRating(changed, outcome);
  }

  public CheckRating withoutPoints(String criterion) {
    Map<String, Integer> changed = new TreeMap<>(points);
    changed.remove(criterion);
    return new CheckRating(changed, outcome);
  }

  public CheckRating withOutcome(Optional<Outcome> other) {
    return new CheckRating(points, other);
  }
}
