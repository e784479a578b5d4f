package org.preceptor.app.workflow.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CarriedGoal;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.SelfAssessment;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** A project with cases and no videos, and short ways to put raters' work into it. */
public final class Team {
  public static final Author.Person LEAD = new Author.Person("coordinator");
  public static final List<Author.Person> RATERS =
      Stream.of("rater-a", "rater-b", "rater-c", "rater-d", "rater-e")
          .map(Author.Person::new)
          .toList();
  public static final Author.Person A = RATERS.get(0);
  public static final Author.Person B = RATERS.get(1);
  public static final Procedure PROCEDURE = Definitions.procedure("cholecystectomy");
  public static final Rubric OSATS = Definitions.rubric("osats");

  /** One with something in each of its parts. */
  public static final Debrief DEBRIEF =
      new Debrief(
          Map.of(
              "critical-view",
              CheckRating.NONE
                  .withPoints("The hepatocystic triangle is cleared", 1)
                  .withOutcome(Optional.of(CheckRating.Outcome.BAILED_OUT))),
          new Autonomy(
              Optional.of(Autonomy.Level.PASSIVE_HELP),
              Map.of("ClippingCutting", Autonomy.Level.ACTIVE_HELP)),
          List.of("Expose the plate"),
          List.of(new CarriedGoal("Slow down", false)),
          new SelfAssessment(
              Map.of("Respect for tissue", Score.of(2)),
              Optional.of(Autonomy.Level.SUPERVISION_ONLY),
              "I rushed."));

  private Team() {}

  public static Project project(Path folder) {
    return Project.create(folder, PROCEDURE, OSATS);
  }

  /** Adds {@code op1} onwards, with the trainees taking turns. */
  public static List<Case> add(Project project, int cases, int trainees) {
    List<Case> all =
        IntStream.rangeClosed(1, cases)
            .mapToObj(
                i ->
                    Case.create(new CaseLabel("op" + i), PROCEDURE, OSATS)
                        .withTrainee("trainee-" + i % trainees))
            .toList();
    return project
        .store()
        .inTransaction(
            () -> {
              all.forEach(each -> project.store().cases().save(each, LEAD));
              return all;
            });
  }

  /** The same score for every item. */
  public static Assessment scored(Author rater, int points) {
    Assessment assessment = Assessment.blank(rater).withOverall(Score.of(points));
    for (String item : OSATS.itemNames()) {
      assessment = assessment.withScore(item, Score.of(points));
    }
    return assessment;
  }

  /** The first phase up to a moment, and the second from there to 60 s. */
  public static AuthoredTrack marked(Author rater, double boundary) {
    return new AuthoredTrack(
        rater,
        Track.EMPTY
            .set(TimeRange.ofSeconds(0, boundary), PROCEDURE.phaseIds().get(0))
            .set(TimeRange.ofSeconds(boundary, 60), PROCEDURE.phaseIds().get(1)));
  }

  public static LaneMarks commented(Author rater, Comment... comments) {
    return new LaneMarks(rater, Lane.COMMENTS, MarkSet.EMPTY.withComments(List.of(comments)));
  }

  public static LaneMarks tookOver(Author rater, double start, double end) {
    return new LaneMarks(
        rater,
        Lane.OPERATOR,
        MarkSet.EMPTY.withTakeovers(List.of(TimeRange.ofSeconds(start, end))));
  }

  public static List<Assignment> assign(Project project, int raters, int perCase, boolean blind) {
    return new AssignCases(project)
        .assign(
            new AssignCases.Request(
                project.store().cases().all(),
                RATERS.subList(0, raters),
                perCase,
                Assignment.Task.BOTH,
                List.of(),
                Optional.empty(),
                1,
                blind));
  }
}
