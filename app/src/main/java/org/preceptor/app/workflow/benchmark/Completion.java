package org.preceptor.app.workflow.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.timeline.Time;

/** How much is there of each thing that a rater was asked for in one case. */
public record Completion(List<Part> parts) {
  /** One of those things, in words such as "Phases 40 %". */
  public record Part(String words, boolean enough) {}

  static Completion of(CaseWork work, Author rater, Assignment.Task task, List<String> lanes) {
    Case subject = work.subject();
    Assessment assessment = work.assessmentBy(rater).orElseGet(() -> Assessment.blank(rater));
    List<Part> parts = new ArrayList<>();
    if (task.needsPhases()) {
      parts.add(covering("Phases", work.authoredBy(rater).track().labelled(), subject));
    }
    for (Lane lane : subject.procedure().lanes()) {
      if (lanes.contains(lane.id())) {
        Time looked = work.marksBy(rater).in(lane.id()).lookedThrough().length();
        parts.add(covering(lane.name(), looked, subject));
      }
    }
    if (task.needsScores()) {
      int answered = assessment.scores().size();
      int items = subject.rubric().items().size();
      parts.add(new Part("Scores %d of %d".formatted(answered, items), answered == items));
    }
    if (task.needsNarrative()) {
      boolean written = !assessment.wordsToLearn().isBlank();
      parts.add(new Part(written ? "Narrative" : "No narrative", written));
    }
    return new Completion(List.copyOf(parts));
  }

  public boolean isEnough() {
    return parts.stream().allMatch(Part::enough);
  }

  public String inWords() {
    return parts.stream().map(Part::words).collect(joining(" · "));
  }

  /** Most of the video is enough, since a rater leaves a gap where they cannot tell. */
  private static Part covering(String name, Time covered, Case subject) {
    long whole = subject.duration().micros();
    return new Part(
        name
            + " "
            + (whole == 0
                ? covered.clock()
                : Math.min(100, Math.round(100.0 * covered.micros() / whole)) + " %"),
        2 * covered.micros() > whole);
  }
}
