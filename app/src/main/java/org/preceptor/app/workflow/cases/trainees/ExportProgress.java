package org.preceptor.app.workflow.cases.trainees;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.preceptor.app.draw.chart.ProgressPicture;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.app.draw.paint.PngPainter;
import org.preceptor.app.draw.paint.SvgPainter;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CurvePoint;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.table.SheetFormat;

/** Writes a trainee's learning curve as a picture, or its figures as a spreadsheet. */
public final class ExportProgress {
  private ExportProgress() {}

  /**
   * For a trainee by name.
   *
   * @param number which of their {@link Trainee#series}, from 1
   * @return what the user should know of what was written
   */
  public static List<String> write(
      Project project, String name, int number, boolean unsigned, Destination file) {
    List<Trainee> everybody = Trainee.in(project);
    List<Series> kinds = find(name, everybody).series();
    String listed =
        IntStream.range(0, kinds.size())
            .mapToObj(index -> (index + 1) + ": " + kinds.get(index).title())
            .collect(joining("; "));
    if (number < 1 || number > kinds.size()) {
      throw new BadInputException("%s has no series %d, only %s.".formatted(name, number, listed));
    }
    TraineeProgress progress =
        TraineeProgress.of(kinds.get(number - 1), everybody, OptionalInt.empty(), unsigned)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "None of these cases of %s is signed. Sign one, or add --unsigned."
                            .formatted(name)));
    write(progress, file);
    return kinds.size() == 1
        ? List.of(progress.basis())
        : List.of(progress.basis(), "This is series %d of %s.".formatted(number, listed));
  }

  /** As the file's ending says. */
  public static void write(TraineeProgress progress, Destination file) {
    switch (file.ending("A learning curve", ".png", ".svg", ".xlsx", ".csv")) {
      case ".png" -> file.write(PngPainter.toPng(picture(progress)));
      case ".svg" -> file.write(SvgPainter.toSvg(picture(progress), "Learning curve"));
      default -> file.write(SheetFormat.of(file.path()).write("Learning curve", rows(progress)));
    }
  }

  private static Trainee find(String name, List<Trainee> everybody) {
    return everybody.stream()
        .filter(each -> Names.personKey(each.name()).equals(Names.personKey(name)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "No case has the trainee \"%s\". `preceptor cases` lists who operated."
                        .formatted(name)));
  }

  private static Drawing picture(TraineeProgress progress) {
    Case latest = progress.counted().latest();
    return ProgressPicture.of(
        latest.trainee().orElseThrow() + " · " + latest.procedure().name(),
        progress.basis(),
        progress.curve(),
        progress.groups());
  }

  private static List<List<Object>> rows(TraineeProgress progress) {
    List<Trend> trends =
        progress.groups().stream().flatMap(group -> group.trends().stream()).toList();
    List<Object> header =
        new ArrayList<>(
            List.of(
                "case",
                "trainee",
                "date",
                "synthetic",
                "signed",
                "difficulty",
                "total",
                "total scaled up",
                "mean of last five",
                "autonomy"));
    trends.forEach(trend -> header.add(trend.title() + trend.unit()));
    List<List<Object>> rows = new ArrayList<>(List.of(header));
    Map<Integer, Double> means = progress.curve().trend();
    for (int index = 0; index < progress.counted().cases().size(); index++) {
      CaseWork work = progress.counted().cases().get(index);
      CurvePoint point = progress.curve().points().get(index);
      List<Object> row = new ArrayList<>();
      row.add(work.subject().label().text());
      row.add(work.subject().trainee().orElseThrow());
      row.add(point.date().map(LocalDate::toString).orElse(""));
      row.add(yesOrNo(work.subject().synthetic()));
      row.add(yesOrNo(work.asFarAsSigned().isPresent()));
      row.add(point.difficulty().isPresent() ? point.difficulty().getAsInt() : "");
      row.add(point.total().isPresent() ? number(point.total().getAsDouble()) : "");
      row.add(yesOrNo(point.prorated()));
      row.add(Optional.ofNullable(means.get(index)).map(ExportProgress::number).orElse(""));
      row.add(point.autonomy().map(Autonomy.Level::title).orElse(""));
      for (Trend trend : trends) {
        row.add(cell(trend, trend.values().get(index)));
      }
      rows.add(row);
    }
    return rows;
  }

  private static Object cell(Trend trend, OptionalDouble value) {
    if (value.isEmpty()) {
      return "";
    }
    return trend.axis() instanceof Trend.Outcomes
        ? trend.words(value.getAsDouble())
        : number(value.getAsDouble());
  }

  private static Object number(double value) {
    return new BigDecimal(Trend.rounded(value));
  }

  private static String yesOrNo(boolean so) {
    return so ? "yes" : "no";
  }
}
