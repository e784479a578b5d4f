package org.preceptor.app.ui.review.assess;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.facts.CaseFacts;
import org.preceptor.store.facts.DraftCheck;

/**
 * A sitting, and the rater's assessment and marks as they now stand in it.
 *
 * @param lanes by id
 */
public record Form(ReviewSession sitting, Assessment assessment, Map<String, MarkSet> lanes) {
  static Form of(ReviewSession sitting) {
    MarkSet marks = sitting.asOpened().marksBy(sitting.rater());
    return new Form(
        sitting,
        sitting.ownAssessment(),
        marks.lanes().stream().collect(Collectors.toUnmodifiableMap(lane -> lane, marks::in)));
  }

  public MarkSet marksIn(String lane) {
    return lanes.getOrDefault(lane, MarkSet.EMPTY);
  }

  /** Whether the rater has yet to score, write, comment or mark a takeover. */
  public boolean isBlank() {
    return assessment.isBlank()
        && marksIn(Lane.COMMENTS).isEmpty()
        && marksIn(Lane.OPERATOR).isEmpty();
  }

  Form with(Assessment other) {
    return new Form(sitting, other, lanes);
  }

  Form with(LaneMarks lane) {
    Map<String, MarkSet> changed = new HashMap<>(lanes);
    changed.put(lane.lane(), lane.marks());
    return new Form(sitting, assessment, Map.copyOf(changed));
  }

  /** Where the stored case, with what this form holds, contradicts a text. */
  public List<DraftReport.Flag> contradictions(String text, CaseWork stored) {
    CaseWork work = stored.with(assessment);
    for (Map.Entry<String, MarkSet> lane : lanes.entrySet()) {
      work = work.with(new LaneMarks(sitting.rater(), lane.getKey(), lane.getValue()));
    }
    return new DraftCheck(CaseFacts.of(work, sitting.rater())).flags(text);
  }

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

  /** What changing to another assessment is called, unless it is nothing that can be undone. */
  Optional<String> describe(Assessment next) {
    Map<String, Function<Assessment, Object>> parts = new LinkedHashMap<>();
    rows()
        .forEach(
            row -> parts.put("the score for " + row.name(), each -> each.answerTo(row, rubric())));
    parts.put(
        "your decision on the draft",
        each -> each.decision().map(made -> made.isAdopted() + made.original()));
    parts.put("the change to your narrative", Assessment::narrative);
    parts.put("the rating of a safety check", each -> each.debrief().checks());
    parts.put("the rating of autonomy", each -> each.debrief().autonomy());
    parts.put("the change to the goals", each -> each.debrief().goals());
    parts.put("the verdict on an earlier goal", each -> each.debrief().carriedGoals());
    parts.put("the change to the self-assessment", each -> each.debrief().self());
    parts.put("the change to what a model learns", Assessment::referenceReport);
    parts.put("opening the case to amend it", Assessment::signedAt);
    return parts.entrySet().stream()
        .filter(part -> !part.getValue().apply(assessment).equals(part.getValue().apply(next)))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  public Time duration() {
    return sitting.asOpened().duration();
  }
}
