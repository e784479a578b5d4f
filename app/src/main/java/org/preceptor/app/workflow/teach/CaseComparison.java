package org.preceptor.app.workflow.teach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.draw.slide.ComparisonSlide;
import org.preceptor.app.draw.slide.DeidentifiedCase;
import org.preceptor.store.domain.timeline.Alignment;
import org.preceptor.store.domain.timeline.Time;

/** Two cases of one procedure, with their phases paired. */
public record CaseComparison(DeidentifiedCase left, DeidentifiedCase right, Alignment alignment) {
  /**
   * The time that each case spends in a phase, over all its visits. It is absent if there are none.
   */
  public record Durations(String phase, String name, Optional<Time> left, Optional<Time> right) {
    /** The right's seconds less the left's. */
    public Optional<Double> difference() {
      return left.flatMap(one -> right.map(other -> (other.micros() - one.micros()) / 1e6));
    }

    /** Its name, each side and the difference, as a table shows them. */
    public List<String> cells() {
      // Of the whole seconds that are shown, so that the row adds up.
      Optional<Double> shown =
          left.flatMap(
              one -> right.map(other -> Math.floor(other.seconds()) - Math.floor(one.seconds())));
      return List.of(
          name,
          left.map(Time::clock).orElse("none"),
          right.map(Time::clock).orElse("none"),
          shown
              .map(
                  seconds ->
                      (seconds < 0 ? "−" : seconds > 0 ? "+" : "")
                          + Time.ofSeconds(Math.abs(seconds)).clock())
              .orElse(""));
    }
  }

  CaseComparison(DeidentifiedCase left, DeidentifiedCase right) {
    this(left, right, Alignment.of(left.track(), right.track()));
  }

  /** For each phase that either case has, in the order in which they are played. */
  public List<Durations> durations() {
    Map<String, Time> lefts = left.track().durations();
    Map<String, Time> rights = right.track().durations();
    return alignment.steps().stream()
        .map(Alignment.Step::phase)
        .distinct()
        .map(
            phase ->
                new Durations(
                    phase,
                    (lefts.containsKey(phase) ? left : right).look(phase).name(),
                    Optional.ofNullable(lefts.get(phase)),
                    Optional.ofNullable(rights.get(phase))))
        .toList();
  }

  public Durations total() {
    return new Durations(
        "", "Whole case", Optional.of(left.duration()), Optional.of(right.duration()));
  }

  public ComparisonSlide slide(Alignment.Pacing pacing) {
    return new ComparisonSlide(left, right, alignment, pacing);
  }
}
