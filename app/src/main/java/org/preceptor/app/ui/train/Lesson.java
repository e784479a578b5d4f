package org.preceptor.app.ui.train;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.preceptor.app.workflow.model.TrainingPlan;
import org.preceptor.inference.api.ModelKind;

/**
 * One thing that can be learnt, in a surgeon's words.
 *
 * @param usual the best plan for these cases
 * @param offline the plan that needs no download, which may be the same
 */
record Lesson(TrainingPlan usual, TrainingPlan offline) {
  private static final int MOST_NAMED = 3;

  ModelKind kind() {
    return usual.kind();
  }

  boolean possible() {
    return usual.obstacle().isEmpty();
  }

  String title() {
    return kind() == ModelKind.PHASES ? "Recognise the phases" : "Draft reports and scores";
  }

  /** How many cases it can learn from, or what to do if there are none. */
  String readiness() {
    String work = kind() == ModelKind.PHASES ? "phases marked" : "scores or a narrative";
    if (!possible()) {
      return "No case with video has " + work + " yet.";
    }
    int usable = usual.usableCases();
    int all = usable + usual.leftOut().size();
    String check =
        usual.validation().isEmpty()
            ? "That is too few to keep any back, so the model will be unchecked."
            : "It keeps " + usual.validation().size() + " back to check the model on.";
    return "Learns from the %s in %d of %d %s. %s"
        .formatted(
            kind() == ModelKind.PHASES ? "phases marked" : "scores and narratives",
            usable,
            all,
            all == 1 ? "case" : "cases",
            check);
  }

  /** Which cases are left out and why; empty if none is, or all are. */
  String omissions() {
    List<TrainingPlan.LeftOut> leftOut = possible() ? usual.leftOut() : List.of();
    String more =
        leftOut.size() > MOST_NAMED ? " And " + (leftOut.size() - MOST_NAMED) + " more." : "";
    return leftOut.stream()
            .limit(MOST_NAMED)
            .map(TrainingPlan.LeftOut::sentence)
            .collect(joining(" "))
        + more;
  }
}
