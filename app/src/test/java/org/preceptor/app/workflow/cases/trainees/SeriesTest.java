package org.preceptor.app.workflow.cases.trainees;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.chart.Quartiles;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.app.draw.chart.TrendChart;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class SeriesTest {
  private static final Author RATER = new Author.Person("rater-a");
  private static final Procedure CHOLE = Definitions.procedure("cholecystectomy");
  private static final Rubric OSATS = Definitions.rubric("osats");

  private final List<CaseWork> all = new ArrayList<>();

  private void scored(
      String trainee, int day, Procedure procedure, Rubric rubric, int overall, Track track) {
    Case subject =
        Case.create(new CaseLabel("c" + all.size()), procedure, rubric)
            .withTrainee(trainee)
            .withDate(LocalDate.of(2026, 3, day));
    all.add(
        new CaseWork(
            subject,
            List.of(new AuthoredTrack(RATER, track)),
            List.of(Assessment.blank(RATER).withOverall(Score.of(overall))),
            List.of(),
            List.of(),
            Optional.empty()));
  }

  @Test
  void theCohortIsOtherTraineesUnderTheSameProcedureAndRubric() {
    scored("trainee 1", 9, CHOLE, OSATS, 4, Track.EMPTY);
    scored("Trainee 1", 2, CHOLE, OSATS, 2, Track.EMPTY);
    scored("Trainee 1", 5, CHOLE, Definitions.rubric("goals"), 1, Track.EMPTY);
    List.of(1, 2, 3, 5)
        .forEach(points -> scored("Trainee 2", 1, CHOLE, OSATS, points, Track.EMPTY));
    scored("Trainee 2", 1, Definitions.procedure("drill"), OSATS, 5, Track.EMPTY);
    scored(
        "Trainee 2",
        1,
        CHOLE,
        new Rubric("osats", 2, "OSATS", new Scale(1, 9), OSATS.items(), OSATS.overall(), ""),
        9,
        Track.EMPTY);
    List<Trainee> everybody = Trainee.among(all);
    Series series = everybody.get(0).series().get(0);

    Trend overall = series.scores(series.cohort(everybody, OptionalInt.empty())).get(0);

    assertThat(everybody.get(0).series()).hasSize(2);
    assertThat(overall.values()).containsExactly(OptionalDouble.of(2), OptionalDouble.of(4));
    // QUARTILE.INC of 1, 2, 3 and 5.
    assertThat(overall.cohort()).contains(new Quartiles(1.75, 2.5, 3.5, 4));
    assertThat(series.cohort(everybody, OptionalInt.of(2))).isEmpty();
  }

  @Test
  void aPhasesStretchesAddUpAndAnUnmarkedPhaseIsNotZero() {
    scored(
        "Trainee 1",
        1,
        CHOLE,
        OSATS,
        3,
        Track.EMPTY
            .set(TimeRange.ofSeconds(0, 30), "Preparation")
            .set(TimeRange.ofSeconds(60, 105), "Preparation"));

    List<Trend> durations = Trainee.among(all).get(0).series().get(0).durations(List.of());

    assertThat(durations.get(0).summary()).isEqualTo("Latest 1:15");
    assertThat(durations.get(1).values()).containsExactly(OptionalDouble.empty());
  }

  @Test
  void aChartSpacesScoresEvenlyAndFindsTheCaseUnderThePointer() {
    Trend trend =
        new Trend(
            "Overall",
            new Trend.Points(new Scale(1, 5)),
            List.of(OptionalDouble.of(1), OptionalDouble.of(3), OptionalDouble.of(5)),
            Optional.empty());
    TrendChart chart =
        new TrendChart(trend, List.of("a", "b", "c"), new Box(0, 0, 300, 160), Palette.LIGHT);

    List<Box> dots =
        chart.layOut(OptionalInt.empty()).stream()
            .filter(Shape.Fill.class::isInstance)
            .map(Shape.Fill.class::cast)
            .filter(fill -> fill.radius() > 0)
            .map(Shape.Fill::box)
            .toList();

    assertThat(dots)
        .hasSize(3)
        .allMatch(dot -> dot.y() > 0 && dot.bottom() < 160 && dot.right() < 300);
    assertThat(dots.get(0).y() - dots.get(1).y())
        .isPositive()
        .isEqualTo(dots.get(1).y() - dots.get(2).y());
    assertThat(chart.caseAt(dots.get(2).x())).hasValue(2);
  }
}
