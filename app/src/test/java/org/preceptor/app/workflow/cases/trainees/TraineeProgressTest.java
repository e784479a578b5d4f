package org.preceptor.app.workflow.cases.trainees;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.chart.ProgressChart;
import org.preceptor.app.draw.chart.ProgressCurve;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.CurvePoint;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class TraineeProgressTest {
  private static final Author RATER = new Author.Person("rater-a");
  private static final Procedure CHOLE = Definitions.procedure("cholecystectomy");
  private static final Rubric OSATS = Definitions.rubric("osats");
  private static final LaneLabel BLEEDING = new LaneLabel("events", "Bleeding");
  private static final OptionalDouble UNKNOWN = OptionalDouble.empty();

  @Test
  void unsignedWorkIsLeftOutAndCounted() {
    Assessment draft = scored(new Author.Person("rater-b"), 1, 7);
    CaseWork both = signed(scored(RATER, 4, 7)).with(draft);
    Series series = new Series(List.of(both, work(draft), work(draft)));

    TraineeProgress progress = progress(series, false).orElseThrow();

    assertThat(progress.curve().points())
        .extracting(CurvePoint::total)
        .containsExactly(OptionalDouble.of(7 * 4));
    assertThat(progress.basis()).contains("1 signed case,", "2 unsigned cases are left out");
    assertThat(progress(series, true).orElseThrow().basis())
        .contains("3 cases,", "2 unsigned cases are included");
    assertThat(progress(new Series(List.of(work(draft))), false)).isEmpty();
  }

  @Test
  void itemsThatCouldNotBeAssessedNeverLowerTheTotal() {
    ProgressCurve curve = of(signed(scored(RATER, 4, 4)), signed(scored(RATER, 4, 3))).curve();

    assertThat(curve.reading(0)).contains("28 of 35, scaled up");
    assertThat(curve.points().get(1).total()).isEmpty();
  }

  @Test
  void aTrendNeedsSixTotalsAndAComparisonTen() {
    assertThat(curve(1, 2, 3, 4, 5).trend()).isEmpty();
    // Seven items: 7 × 15 / 5, and 7 × 19 / 5.
    assertThat(curve(1, 2, 3, 4, 5, 5).trend()).isEqualTo(Map.of(4, 21.0, 5, 26.6));
    assertThat(curve(1, 1, 1, 1, 1, 3, 3, 3, 3).summary()).doesNotContain("first five");
    assertThat(curve(1, 1, 1, 1, 1, 3, 3, 3, 3, 3).summary())
        .isEqualTo("The total averaged 7 in the first five cases, and 21 in the last five.");
  }

  @Test
  void bailingOutIsSafeAndAnUnratedCheckIsNotCounted() {
    CaseWork[] cases =
        Stream.concat(
                Stream.of(CheckRating.Outcome.values()).map(Optional::of),
                Stream.of(Optional.<CheckRating.Outcome>empty()))
            .map(CheckRating.NONE::withOutcome)
            .map(
                rating ->
                    signed(
                        scored(RATER, 3, 7)
                            .withDebrief(all -> all.withRating("critical-view", rating))))
            .toArray(CaseWork[]::new);

    assertThat(safety(of(cases), 2).summary())
        .isEqualTo("Safe in 2 of 3: 1 achieved, 1 bailed out");
  }

  @Test
  void noEventsIsZeroOnlyWhereAPersonLookedThroughTheCase() {
    CaseWork plain = signed(scored(RATER, 3, 7));
    MarkSet bled = MarkSet.EMPTY.with(Mark.at(BLEEDING, Time.ofSeconds(5)));
    CaseWork byModel =
        new CaseWork(
            plain.subject(),
            plain.tracks(),
            plain.assessments(),
            List.of(),
            List.of(new AuthoredMarks(new Author.Model("m"), bled)),
            List.of(),
            List.of(),
            Optional.empty(),
            false);

    TraineeProgress progress =
        of(byModel, marked(plain, lookedAt(50)), marked(plain, lookedAt(100)), marked(plain, bled));

    assertThat(safety(progress, 1).values())
        .containsExactly(UNKNOWN, UNKNOWN, OptionalDouble.of(0), OptionalDouble.of(1));
  }

  @Test
  void noTakeoverIsTheWholeCaseOnlyIfTheTraineeLed() {
    Assessment scored = scored(RATER, 3, 7);
    Autonomy led = Autonomy.NONE.withOverall(Optional.of(Autonomy.Level.PASSIVE_HELP));
    MarkSet pastTheEnd = MarkSet.EMPTY.withTakeovers(List.of(TimeRange.ofSeconds(75, 130)));

    TraineeProgress progress =
        of(
            signed(scored),
            signed(scored.withDebrief(all -> all.withAutonomy(led))),
            marked(signed(scored), pastTheEnd));

    assertThat(safety(progress, 0).values())
        .containsExactly(UNKNOWN, OptionalDouble.of(100), OptionalDouble.of(75));
  }

  @Test
  void theChartFindsTheCaseUnderEachDotAndStaysInItsBounds() {
    ProgressChart chart = new ProgressChart(curve(1, 5, 3), new Box(0, 0, 480, 280), Palette.LIGHT);

    List<Box> dots =
        chart.layOut(OptionalInt.empty()).stream()
            .filter(shape -> shape instanceof Shape.Fill fill && fill.radius() > 0)
            .map(shape -> ((Shape.Fill) shape).box())
            .toList();

    assertThat(dots)
        .extracting(dot -> chart.caseAt(dot.x()).orElseThrow())
        .containsExactly(0, 1, 2);
    assertThat(dots.get(2).y()).isEqualTo((dots.get(0).y() + dots.get(1).y()) / 2);
    assertThat(dots).allMatch(dot -> dot.y() > 0 && dot.bottom() < 280 && dot.right() < 480);
  }

  @Test
  void theSyntheticTraineesAreNobodysWorkAndFitTheirProcedure() {
    assertThat(SyntheticTrainees.CASES)
        .hasSize(24 + 18 + 12)
        .allSatisfy(
            work -> {
              assertThat(work.subject().synthetic()).isTrue();
              assertThat(work.subject().trainee().orElseThrow()).startsWith("Synthetic trainee ");
              assertThat(work.byPeople())
                  .allMatch(each -> each.author() instanceof Author.Generator);
              work.byPeople().forEach(work.subject()::check);
            });
  }

  private static Trend safety(TraineeProgress progress, int index) {
    return progress.groups().get(0).trends().get(index);
  }

  private static ProgressCurve curve(int... points) {
    return of(IntStream.of(points)
            .mapToObj(each -> signed(scored(RATER, each, 7)))
            .toArray(CaseWork[]::new))
        .curve();
  }

  private static TraineeProgress of(CaseWork... cases) {
    return progress(new Series(List.of(cases)), false).orElseThrow();
  }

  private static Optional<TraineeProgress> progress(Series series, boolean unsigned) {
    return TraineeProgress.of(series, List.of(), OptionalInt.empty(), unsigned);
  }

  private static MarkSet lookedAt(int seconds) {
    List<TimeRange> time = List.of(TimeRange.ofSeconds(0, seconds));
    return new MarkSet(List.of(), List.of(Coverage.of(BLEEDING, Mark.Layer.FLAGS, time)));
  }

  private static CaseWork marked(CaseWork work, MarkSet marks) {
    return work.withMarks(List.of(new AuthoredMarks(RATER, marks)));
  }

  private static Assessment scored(Author rater, int points, int assessable) {
    Assessment scored = Assessment.blank(rater).withOverall(Score.of(points));
    List<String> items = OSATS.itemNames();
    for (int item = 0; item < items.size(); item++) {
      scored =
          scored.withScore(
              items.get(item), item < assessable ? Score.of(points) : Score.NOT_ASSESSABLE);
    }
    return scored;
  }

  private static CaseWork signed(Assessment assessment) {
    return work(assessment.signed(Instant.EPOCH));
  }

  /** A case of 100 s. */
  private static CaseWork work(Assessment assessment) {
    return new CaseWork(
        Case.create(new CaseLabel("op"), CHOLE, OSATS).withTrainee("Trainee 1"),
        List.of(
            new AuthoredTrack(RATER, Track.EMPTY.set(TimeRange.ofSeconds(0, 100), "Preparation"))),
        List.of(assessment),
        List.of(),
        List.of(),
        Optional.empty());
  }
}
