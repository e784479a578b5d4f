package org.preceptor.app.ui.review.assess;

import java.util.List;
import java.util.Optional;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;

/** A sitting, and the assessment as it now stands in it. */
public record Form(ReviewSession sitting, Assessment assessment) {
  public Rubric rubric() {
    return sitting.subject().rubric();
  }

  /** The items, and then the overall rating. */
  public List<RubricItem> rows() {
    return rubric().itemsAndOverall();
  }

  public Optional<Score> score(RubricItem row) {
    return assessment.answerTo(row, rubric());
  }

  /** The names of the rows that have no answer yet. */
  public List<String> unanswered() {
    return assessment.unanswered(rubric());
  }

  /** Whether a model's scores and draft may be shown: once scored, or once asked for. */
  public boolean admitsDraft() {
    return assessment.sawModelOutput() || unanswered().isEmpty();
  }

  public Time duration() {
    return sitting.asOpened().duration();
  }
}
