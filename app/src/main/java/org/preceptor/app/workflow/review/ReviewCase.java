package org.preceptor.app.workflow.review;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Track;

/** One rater's work on one case. Every save is on the disk when it returns. */
public final class ReviewCase {
  private final Autosave saves;
  private final SignedReports reports;
  private final CaseId id;
  private final Author.Person rater;
  private final Clock clock;

  public ReviewCase(Project project, Autosave saves, CaseId id, Author.Person rater, Clock clock) {
    this.reports = new SignedReports(project);
    this.saves = saves;
    this.id = id;
    this.rater = rater;
    this.clock = clock;
  }

  /** What the rater's edits start from. It comes before any of them. */
  public CaseWork begin() {
    return saves.begin(id, rater);
  }

  /** The case with everybody's current work on it. */
  public CaseWork load() {
    return saves.load(id);
  }

  /** Saves the rater's own phases, with the model that they were begun from, if any. */
  public void saveTrack(Track track, Optional<Author.Model> begunFrom) {
    saves.save(id, new AuthoredTrack(rater, track, begunFrom));
  }

  /** Saves the rater's own assessment. An earlier signed one stays in the case's history. */
  public void saveAssessment(Assessment assessment) {
    saves.save(id, own(assessment));
  }

  /** Saves one lane of the rater's own marks. */
  public void saveLane(String lane, MarkSet marks) {
    saves.save(id, new LaneMarks(rater, lane, marks));
  }

  /**
   * Signs and saves an assessment, seals its report, and says what that had to do without.
   *
   * @throws BadInputException if an item has neither a score nor "not assessable"
   */
  public List<String> sign(Assessment assessment) {
    // Phases that are being held belong under the signature.
    saves.retry();
    CaseWork work = load();
    List<String> open = assessment.unanswered(work.subject().rubric());
    if (!open.isEmpty()) {
      throw new BadInputException(
          "Before signing, score these or mark them not assessable: "
              + String.join(", ", open)
              + ".");
    }
    Assessment signed = assessment.isSigned() ? assessment : assessment.signed(clock.instant());
    List<String> warnings = new ArrayList<>();
    reports.seal(work, own(signed), () -> saves.saveOrForget(id, signed), warnings::add);
    return warnings;
  }

  private Assessment own(Assessment assessment) {
    if (!assessment.rater().is(rater)) {
      throw new IllegalArgumentException("A rater saves only their own assessment");
    }
    return assessment;
  }
}
