package org.preceptor.store.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.store.domain.Samples.CHOLECYSTECTOMY;
import static org.preceptor.store.domain.Samples.OSATS;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.segment;
import static org.preceptor.store.domain.Samples.track;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.history.Change;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.json.Documents;

/** What a review holds beside its scores, and what that may and may not count in. */
class DebriefTest {
  private static final SafetyCheck VIEW = CHOLECYSTECTOMY.checks().get(0);
  private static final Author.Model MODEL = new Author.Model("m");
  private static final List<TimeRange> TAKEOVER = List.of(TimeRange.ofSeconds(1, 4));
  private static final Assessment RATED =
      Assessment.blank(RATER_A)
          .withDebrief(
              debrief ->
                  debrief
                      .withRating(
                          VIEW.id(),
                          CheckRating.NONE
                              .withPoints(VIEW.criterionNames().get(0), 2)
                              .withOutcome(Optional.of(CheckRating.Outcome.BAILED_OUT)))
                      .withAutonomy(
                          Autonomy.NONE
                              .withPhase(
                                  "Preparation", Optional.of(Autonomy.Level.SUPERVISION_ONLY))
                              .withPhase(
                                  "ClippingCutting", Optional.of(Autonomy.Level.ACTIVE_HELP)))
                      .withGoals(List.of("A goal."))
                      .withCarriedGoals(List.of(new CarriedGoal("An earlier goal.", true))));

  @Test
  void aDebriefAndAMarksDetailAreStoredWhole() {
    Mark mark =
        Mark.at(VIEW.still("Front"), Time.ZERO)
            .withDetail(MarkDetail.NONE.withNote("Here.").withSeverity(Optional.of(Severity.MAJOR)))
            .adoptedFrom(MODEL);

    assertThat(Documents.readForeign(Documents.write(RATED), Assessment.class)).isEqualTo(RATED);
    assertThat(Documents.readForeign(Documents.write(mark), Mark.class)).isEqualTo(mark);
    assertThat(Change.between(Assessment.blank(RATER_A), RATED).summary())
        .isEqualTo("Safety checks; Autonomy; Goals; Earlier goals");
  }

  @Test
  void aSelfAssessmentCountsInNothingButKeepsItsRubric() {
    Assessment own =
        Assessment.blank(RATER_A)
            .withDebrief(
                debrief ->
                    debrief.withSelf(SelfAssessment.NONE.withAnswer(OSATS.overall(), Score.of(5))));
    CaseWork work = work(List.of()).with(own);

    assertThat(work.reviews()).isEmpty();
    assertThat(work.reference().overall()).isEmpty();
    assertThat(work.underRubric()).containsExactly(own);
  }

  @Test
  void phasesThatBecomeOneKeepTheLesserAutonomy() {
    Relabelling way =
        new Relabelling(CHOLECYSTECTOMY, CHOLECYSTECTOMY, Map.of("Preparation", "ClippingCutting"));

    assertThat(((Assessment) way.apply(RATED)).debrief().autonomy().phases())
        .isEqualTo(Map.of("ClippingCutting", Autonomy.Level.ACTIVE_HELP));
    assertThatThrownBy(() -> Definitions.procedure("drill").check(RATED.debrief()))
        .hasMessageContaining("critical-view");
  }

  @Test
  void theCriticalViewIsDueAtTheFirstClipOrElseWhenTheDissectionEnds() {
    Segment dissection = segment("CalotTriangleDissection", 0, 5);

    assertThat(VIEW.dueIn(track(dissection, segment("ClippingCutting", 7, 9))))
        .hasValue(Time.ofSeconds(7));
    assertThat(VIEW.dueIn(track(dissection))).hasValue(Time.ofSeconds(5));
  }

  @Test
  void feedbackFitsEveryProcedureAndIsNothingToLearn() {
    LaneMarks lane = new LaneMarks(RATER_A, Lane.OPERATOR, MarkSet.EMPTY.withTakeovers(TAKEOVER));
    CaseWork work = work(List.of()).with(lane);

    assertThat(Definitions.builtInProcedures()).allMatch(each -> each.fits(lane.marks()));
    assertThat(work.reference().marks()).isEqualTo(MarkSet.EMPTY);
    assertThat(work.ratings()).isEmpty();
    assertThat(work.reviews()).containsExactly(Assessment.blank(RATER_A));
  }

  @Test
  void aDraftIsWithheldOnceTheTakeoversAreNotThoseItLeftOut() {
    CaseWork work =
        work(
            List.of(
                new DraftReport(
                    MODEL,
                    "Draft.",
                    Map.of(),
                    OptionalDouble.empty(),
                    List.of(),
                    List.of(),
                    List.of(),
                    false,
                    TAKEOVER)));

    assertThat(work.latestReport().orElseThrow().withheld()).isTrue();
    assertThat(work.latestReport().orElseThrow().whyWithheld())
        .contains("takeovers", "Analyse the case again");
    assertThat(
            work.with(new LaneMarks(RATER_A, Lane.OPERATOR, MarkSet.EMPTY.withTakeovers(TAKEOVER)))
                .latestReport()
                .orElseThrow()
                .withheld())
        .isFalse();
  }

  @Test
  void aVersionStoredWithBareLanesGainsTheBuiltInGuidesAndChecks() {
    List<Lane> bare =
        CHOLECYSTECTOMY.lanes().stream()
            .map(lane -> new Lane(lane.id(), lane.name(), lane.labels()))
            .toList();

    assertThat(
            Definitions.withBuiltInLanes(CHOLECYSTECTOMY.with(bare, List.of(), Optional.empty())))
        .isEqualTo(CHOLECYSTECTOMY);
  }

  private static CaseWork work(List<DraftReport> drafts) {
    return new CaseWork(
        Samples.caseNamed("op"),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        drafts,
        Optional.empty(),
        false);
  }
}
