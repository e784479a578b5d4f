package org.preceptor.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.report.FigureTable.Cell;
import org.preceptor.app.report.FigureTable.Heading;
import org.preceptor.app.report.FigureTable.Line;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.SelfAssessment;

/** The tables of what raters gave, with the trainee's own view beside them. */
final class RatingTables {
  private static final Heading SELF = new Heading("Trainee", "self-assessment");

  private RatingTables() {}

  /** It is kept in the assessment of whichever rater took it down. */
  static SelfAssessment selfAssessment(CaseWork work) {
    return work.assessments().stream()
        .map(each -> each.debrief().self())
        .filter(each -> !each.isBlank())
        .findFirst()
        .orElse(SelfAssessment.NONE);
  }

  /** The rubric's items by the raters, the trainee and a report model, unless nobody has scored. */
  static Optional<FigureTable> scores(CaseWork work, Optional<DraftReport> report) {
    Rubric rubric = work.subject().rubric();
    List<Assessment> rated =
        work.assessments().stream()
            .filter(each -> !each.scores().isEmpty() || each.overall().isPresent())
            .toList();
    Optional<SelfAssessment> self =
        Optional.of(selfAssessment(work)).filter(each -> !each.scores().isEmpty());
    Optional<DraftReport> draft =
        report.filter(each -> !each.scores().isEmpty() || each.overall().isPresent());
    List<Heading> headings =
        joined(
            rated.stream().map(each -> Heading.of(each.rater())),
            self.map(any -> SELF),
            draft.map(each -> Heading.of(each.model())));
    List<Line> lines = new ArrayList<>();
    for (RubricItem item : rubric.itemsAndOverall()) {
      List<Cell> cells =
          joined(
              rated.stream().map(each -> given(each.answerTo(item, rubric), rubric, "")),
              self.map(each -> given(each.answerTo(item), rubric, "own")),
              draft.map(each -> predicted(each, item, rubric)));
      Stream<Score> answers = rated.stream().flatMap(each -> each.answerTo(item, rubric).stream());
      lines.add(
          new Line(
              item.name(), null, item.equals(rubric.overall()), cells, anchors(item, answers)));
    }
    List<Cell> totals =
        joined(
            rated.stream().map(each -> total(each.scores(), rubric, "")),
            self.map(each -> total(each.scores(), rubric, "own")),
            draft.map(any -> Cell.NOTHING));
    if (!totals.stream().allMatch(Cell.NOTHING::equals)) {
      lines.add(rubric.items().size(), new Line("Total", null, true, totals, List.of()));
    }
    return headings.isEmpty() ? Optional.empty() : Optional.of(new FigureTable(headings, lines));
  }

  /** Of each phase that was rated and of the case, unless the report's head says it all. */
  static Optional<FigureTable> autonomy(CaseWork work) {
    List<Assessment> rated =
        work.assessments().stream()
            .filter(each -> !each.debrief().autonomy().equals(Autonomy.NONE))
            .toList();
    Optional<Autonomy.Level> self = selfAssessment(work).autonomy();
    Procedure procedure = work.subject().procedure();
    List<Line> lines = new ArrayList<>();
    for (Phase phase : procedure.phases()) {
      List<Cell> cells =
          joined(
              rated.stream()
                  .map(
                      each ->
                          level(
                              Optional.ofNullable(
                                  each.debrief().autonomy().phases().get(phase.id())))),
              self.map(any -> Cell.NOTHING),
              Optional.empty());
      if (!cells.stream().allMatch(Cell.NOTHING::equals)) {
        lines.add(new Line(phase.name(), PhaseLook.of(procedure, phase.id()), false, cells));
      }
    }
    if (lines.isEmpty() && self.isEmpty()) {
      return Optional.empty();
    }
    List<Cell> whole =
        joined(
            rated.stream().map(each -> level(each.debrief().autonomy().overall())),
            self.map(any -> level(self)),
            Optional.empty());
    if (!whole.stream().allMatch(Cell.NOTHING::equals)) {
      lines.add(new Line("The whole case", null, true, whole));
    }
    return Optional.of(
        new FigureTable(
            joined(
                rated.stream().map(each -> Heading.of(each.rater())),
                self.map(any -> SELF),
                Optional.empty()),
            lines));
  }

  private static <T> List<T> joined(Stream<T> raters, Optional<T> trainee, Optional<T> model) {
    return Stream.concat(raters, Stream.concat(trainee.stream(), model.stream())).toList();
  }

  /** The anchor of each score that was given or, where it has none, those on either side. */
  private static List<String> anchors(RubricItem item, Stream<Score> answers) {
    NavigableMap<Integer, String> anchors = new TreeMap<>(item.anchors());
    return answers
        .flatMapToInt(score -> score.points().stream())
        .sorted()
        .boxed()
        .flatMap(points -> Stream.of(anchors.floorEntry(points), anchors.ceilingEntry(points)))
        .filter(Objects::nonNull)
        .distinct()
        .map(anchor -> anchor.getKey() + ": " + anchor.getValue())
        .toList();
  }

  private static Cell given(Optional<Score> answer, Rubric rubric, String style) {
    return answer
        .map(
            score ->
                score instanceof Score.Given given
                    ? Cell.bar(given.text(), given.value(), rubric.scale().max(), style)
                    : Cell.words("not assessable"))
        .orElse(Cell.NOTHING);
  }

  private static Cell total(Map<String, Score> scores, Rubric rubric, String style) {
    return ItemTotal.of(scores, rubric)
        .map(
            total ->
                Cell.bar(total.points() + "/" + total.most(), total.points(), total.most(), style))
        .orElse(Cell.NOTHING);
  }

  private static Cell predicted(DraftReport report, RubricItem item, Rubric rubric) {
    return report.predictionFor(item, rubric).stream()
        .mapToObj(
            score ->
                Cell.bar(
                    String.format(Locale.ROOT, "%.1f", score),
                    score,
                    rubric.scale().max(),
                    "draft"))
        .findFirst()
        .orElse(Cell.NOTHING);
  }

  private static Cell level(Optional<Autonomy.Level> rated) {
    List<Autonomy.Level> levels = List.of(Autonomy.Level.values());
    return rated
        .map(
            level ->
                Cell.words(
                    levels.stream()
                            .map(step -> step.compareTo(level) <= 0 ? "●" : "○")
                            .collect(Collectors.joining())
                        + " "
                        + level.title()))
        .orElse(Cell.NOTHING);
  }
}
