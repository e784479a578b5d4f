package org.preceptor.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CarriedGoal;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.SelfAssessment;
import org.preceptor.store.domain.Severity;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class HtmlReportTest {
  private static final String MARKUP = "<script>alert(1)</script>";

  private final Case drill =
      Case.generated(
          new CaseLabel("drill01"), Definitions.procedure("drill"), Definitions.rubric("osats"));

  @Test
  void itHoldsScoresNarrativeTimelineDurationsAndTheDraftCalledADraft() {
    String page = HtmlReport.of(new Report(work("Test text."), Map.of(), ZoneId.of("+02:00")));
    assertThat(page)
        .contains("<svg", "This case is synthetic", "Signed on 5 March 2026.", "Test text.");
    assertThat(words(page))
        .contains(
            "Respect for tissue 4 3.2",
            "Time and motion not assessable –",
            " 1:15 1:15 ",
            "1 Strength 0:12 Test text.")
        .contains("Model's draft Written by the model Test text.. No person has signed it");
    assertThat(page).contains("<p class=\"caution\">About the draft by Test text.: Test text.</p>");
  }

  @Test
  void itLeadsWithTheDebriefAndSetsTheTraineesViewBesideEachScore() {
    Case subject =
        drill
            .withProcedure(Team.PROCEDURE)
            .withDetails(
                new CaseDetails(
                    Optional.empty(), OptionalInt.empty(), Optional.empty(), OptionalInt.of(4)));
    SafetyCheck check = Team.PROCEDURE.checks().get(0);
    Assessment assessment =
        Team.scored(Team.A, 3)
            .withScore("Respect for tissue", Score.of(4))
            .withScore("Time and motion", Score.NOT_ASSESSABLE)
            .withDebrief(
                all ->
                    all.withAutonomy(
                            Autonomy.NONE.withOverall(Optional.of(Autonomy.Level.ACTIVE_HELP)))
                        .withRating(
                            check.id(),
                            CheckRating.NONE
                                .withPoints(check.criterionNames().get(0), 1)
                                .withOutcome(Optional.of(CheckRating.Outcome.BAILED_OUT)))
                        .withGoals(List.of("New " + MARKUP))
                        .withCarriedGoals(List.of(new CarriedGoal("Old goal.", false)))
                        .withSelf(
                            SelfAssessment.NONE
                                .withAnswer(Team.OSATS.items().get(0), Score.of(2))
                                .withReflection("Mine " + MARKUP)));
    Mark bleeding =
        Mark.at(new LaneLabel(Lane.EVENTS, "Bleeding"), Time.ofSeconds(65))
            .withDetail(MarkDetail.NONE.withSeverity(Optional.of(Severity.MINOR)).withNote(MARKUP));
    CaseWork work =
        new CaseWork(
                subject, List.of(), List.of(assessment), List.of(), List.of(), Optional.empty())
            .with(new LaneMarks(Team.A, Lane.EVENTS, MarkSet.EMPTY.with(bleeding)));

    String page = HtmlReport.of(new Report(work, Map.of(), ZoneOffset.UTC));

    assertThat(page).doesNotContain("<script").contains("class=\"outcome safe\"");
    // 4 + 5 × 3 points, of six items' 30.
    assertThat(words(page))
        .containsSubsequence(
            "Difficulty 4 of 5. Hard",
            "model-written",
            "Total 19 of 30 6 of 7 items assessed",
            "Autonomy Active help",
            "Not achieved, and bailed out A safe outcome",
            "New &lt;script",
            "Not met Old goal.",
            "Respect for tissue 4 2 3: Mostly gentle",
            "5: Uses only the force",
            "Mine &lt;script",
            "The triangle is partly cleared",
            "1 of 2",
            "Bleeding 1:05 Minor.");
  }

  @Test
  void whatWasNotGivenIsNotPrinted() {
    assertThat(words(HtmlReport.of(new Report(work("Test text."), Map.of(), ZoneOffset.UTC))))
        .doesNotContain(
            "Total",
            "Goals",
            "Autonomy",
            "Difficulty",
            "Events",
            "Progress",
            "self-assessment",
            "reflection");
  }

  @Test
  void itSaysWhatBecameOfTheDraft() {
    Author.Model model = new Author.Model("reports-1");
    DraftReport draft =
        new DraftReport(
            model,
            "Steady hands.",
            Map.of(),
            OptionalDouble.of(2.7),
            List.of(),
            List.of(),
            List.of(),
            false,
            List.of());
    Assessment scored = Assessment.blank(new Author.Person("rater-a")).withOverall(Score.of(3));
    Assessment accepted = scored.adopting(model, draft.text());

    assertThat(words(accepted, draft))
        .contains(
            "Drafted by the model reports-1, and accepted unchanged", "2.7", "Nobody has signed")
        .containsOnlyOnce("Steady hands.");
    assertThat(words(accepted.withNarrative("Shaky hands."), draft))
        .contains("Shaky hands. Edited by the rater", "before the rater edited it. Steady hands.");
    assertThat(words(scored.discarding(model, draft.text()), draft))
        .contains("read a draft by the model reports-1 and discarded it")
        .doesNotContain("Steady hands.", "2.7");
  }

  @Test
  void aCaseWithOnlyAModelsTimelineAndInstrumentsGivesTheirTimesAsItsDraft() {
    Author.Model model = new Author.Model("phases-1");
    TimeRange whole = TimeRange.ofSeconds(0, 200);
    LaneLabel hook = new LaneLabel("instruments", "Hook");
    LaneLabel clipper = new LaneLabel("instruments", "Clipper");
    MarkSet marks =
        new MarkSet(
            List.of(
                Mark.over(hook, TimeRange.ofSeconds(10, 70)),
                Mark.over(hook, TimeRange.ofSeconds(100, 115))),
            List.of(
                Coverage.of(hook, Mark.Layer.FLAGS, List.of(whole)),
                Coverage.of(clipper, Mark.Layer.FLAGS, List.of(whole))));
    CaseWork work =
        new CaseWork(
            drill.withProcedure(Definitions.procedure("cholecystectomy")),
            List.of(),
            List.of(),
            List.of(),
            List.of(new AuthoredMarks(model, marks)),
            List.of(new PhaseRun(model, Track.EMPTY.set(whole, "Preparation"), List.of())),
            List.of(),
            Optional.empty(),
            false);
    Report report = new Report(work, Map.of(), ZoneOffset.UTC);

    assertThat(words(HtmlReport.of(report)))
        .contains(
            "Instruments time in view phases-1 model&#39;s draft",
            "Hook 1:15",
            "Clipper not seen",
            "Grasper not looked for",
            "Preparation 3:20");
    assertThat(PdfReport.of(report).warnings()).isEmpty();
  }

  @Test
  void aRunWithNoPhasesStillGivesItsCaution() {
    PhaseRun empty =
        new PhaseRun(
            new Author.Model("phases-1"), Track.EMPTY, List.of(), List.of("Test caution."));
    CaseWork work =
        new CaseWork(drill, List.of(), List.of(), List.of(empty), List.of(), Optional.empty());

    assertThat(words(HtmlReport.of(new Report(work, Map.of(), ZoneOffset.UTC))))
        .contains("About the phases by phases-1: Test caution.")
        .doesNotContain("Time in each phase", "Instruments");
  }

  @Test
  void usersTextStaysText() {
    assertThat(HtmlReport.of(new Report(work(MARKUP), Map.of(), ZoneOffset.UTC)))
        .doesNotContain("<script")
        .contains("&lt;script&gt;");
  }

  @Test
  void itNeedsNoOtherFile() {
    assertThat(HtmlReport.of(new Report(work("Test text."), Map.of(), ZoneOffset.UTC)))
        .doesNotContain("src=", "href=", "url(", "@import");
  }

  @Test
  void aCaseWithNoWorkSaysSo() {
    CaseWork none =
        new CaseWork(drill, List.of(), List.of(), List.of(), List.of(), Optional.empty());
    assertThat(HtmlReport.of(new Report(none, Map.of(), ZoneOffset.UTC)))
        .contains("Nobody has scored")
        .doesNotContain("<svg", "<table");
  }

  private String words(Assessment assessment, DraftReport draft) {
    CaseWork work =
        new CaseWork(
            drill, List.of(), List.of(assessment), List.of(), List.of(draft), Optional.empty());
    return words(HtmlReport.of(new Report(work, Map.of(), ZoneOffset.UTC)));
  }

  private static String words(String page) {
    return page.replaceAll("(?s)<style>.*</style>|<[^>]*>", " ").replaceAll("\\s+", " ");
  }

  /** Has {@code text} in every place that a user or a model can write to. */
  private CaseWork work(String text) {
    Author rater = new Author.Person(text);
    Author.Model model = new Author.Model(text);
    Track track = Track.EMPTY.set(TimeRange.ofSeconds(0, 75), drill.procedure().phaseIds().get(0));
    Assessment assessment =
        Assessment.blank(rater)
            .withScore("Respect for tissue", Score.of(4))
            .withScore("Time and motion", Score.NOT_ASSESSABLE)
            .withNarrative(text)
            .signed(Instant.parse("2026-03-04T23:00:00Z"));
    return new CaseWork(
            drill.withTrainee(text),
            List.of(new AuthoredTrack(rater, track)),
            List.of(assessment),
            List.of(new PhaseRun(model, track, List.of())),
            List.of(
                new DraftReport(
                    model,
                    text,
                    Map.of("Respect for tissue", 3.24),
                    OptionalDouble.of(3),
                    List.of(text),
                    List.of(),
                    List.of(),
                    false,
                    List.of())),
            Optional.empty())
        .with(Team.commented(rater, Comment.at(Time.ofSeconds(12), Comment.Kind.STRENGTH, text)));
  }
}
