package org.preceptor.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;

/** A report's table, with a column for each author. */
record FigureTable(List<Heading> headings, List<Line> lines) {
  private static final String NOTHING = "–";

  /** An author, and what their figures are. */
  record Heading(String name, String role) {}

  /** A row. A phase's row has its look, and the overall rating's is the total. */
  record Line(String name, @Nullable PhaseLook look, boolean total, List<Cell> cells) {}

  /** A figure beside a bar that is {@code percent} full, or a few words with no bar. */
  record Cell(String text, @Nullable Long percent, boolean draft) {}

  /** The rubric's items by the raters and a report model, unless nobody has scored. */
  static Optional<FigureTable> scores(CaseWork work, Optional<DraftReport> report) {
    Rubric rubric = work.subject().rubric();
    List<Assessment> rated =
        work.assessments().stream()
            .filter(each -> !each.scores().isEmpty() || each.overall().isPresent())
            .toList();
    Optional<DraftReport> draft =
        report.filter(each -> !each.scores().isEmpty() || each.overall().isPresent());
    List<Heading> headings =
        Stream.concat(rated.stream().map(Assessment::rater), draft.map(DraftReport::model).stream())
            .map(FigureTable::heading)
            .toList();
    List<Line> lines = new ArrayList<>();
    for (RubricItem item : rubric.itemsAndOverall()) {
      Stream<Cell> cells =
          Stream.concat(
              rated.stream().map(each -> given(each, item, rubric)),
              draft.stream().map(each -> predicted(each, item, rubric)));
      lines.add(new Line(item.name(), null, item.equals(rubric.overall()), cells.toList()));
    }
    return headings.isEmpty() ? Optional.empty() : Optional.of(new FigureTable(headings, lines));
  }

  /** The trainee's time in each phase by every track, with bars that share one scale. */
  static FigureTable durations(CaseWork work) {
    List<AuthoredTrack> tracks = drawn(work);
    Time longest =
        tracks.stream()
            .flatMap(each -> work.traineesTimeIn(each.track()).values().stream())
            .reduce(Time.ZERO, Time::max);
    List<Line> lines = new ArrayList<>();
    for (Phase phase : work.subject().procedure().phases()) {
      List<Cell> cells = tracks.stream().map(each -> spent(each, work, phase, longest)).toList();
      lines.add(
          new Line(
              phase.name(), PhaseLook.of(work.subject().procedure(), phase.id()), false, cells));
    }
    return new FigureTable(tracks.stream().map(each -> heading(each.author())).toList(), lines);
  }

  /**
   * The time in view of each instrument, by everybody who looked for it, with bars that the whole
   * case would fill. Of the models, only the one that analysed the case last has a column.
   */
  static Optional<FigureTable> instruments(CaseWork work) {
    List<AuthoredMarks> columns =
        work.currentMarks().stream()
            .filter(each -> !each.marks().in(Lane.INSTRUMENTS).in(Mark.Layer.FLAGS).isEmpty())
            .map(each -> new AuthoredMarks(each.author(), each.marks().in(Mark.Layer.FLAGS)))
            .toList();
    List<Line> lines =
        work.subject().procedure().lane(Lane.INSTRUMENTS).stream()
            .flatMap(lane -> lane.laneLabels().stream())
            .map(
                what ->
                    new Line(
                        what.label(),
                        null,
                        false,
                        columns.stream().map(each -> inView(each, what, work.duration())).toList()))
            .toList();
    return Optional.of(
            new FigureTable(columns.stream().map(each -> heading(each.author())).toList(), lines))
        .filter(any -> !columns.isEmpty());
  }

  /** The tracks that have any phase. */
  static List<AuthoredTrack> drawn(CaseWork work) {
    return work.allTracks().stream().filter(each -> !each.track().isEmpty()).toList();
  }

  static String role(Author author) {
    boolean draft = author instanceof Author.Model;
    return draft ? "model's draft" : author instanceof Author.Person ? "rater" : "generated";
  }

  private static Heading heading(Author author) {
    return new Heading(author.name(), role(author));
  }

  private static Cell given(Assessment assessment, RubricItem item, Rubric rubric) {
    Score score = assessment.answerTo(item, rubric).orElse(null);
    if (score instanceof Score.Given given) {
      return new Cell(
          Integer.toString(given.value()), percent(given.value(), rubric.scale().max()), false);
    }
    return new Cell(score == null ? NOTHING : "not assessable", null, false);
  }

  private static Cell predicted(DraftReport report, RubricItem item, Rubric rubric) {
    return report.predictionFor(item, rubric).stream()
        .mapToObj(
            score ->
                new Cell(
                    String.format(Locale.ROOT, "%.1f", score),
                    percent(score, rubric.scale().max()),
                    true))
        .findFirst()
        .orElse(new Cell(NOTHING, null, true));
  }

  private static Cell spent(AuthoredTrack track, CaseWork work, Phase phase, Time longest) {
    Time time = work.traineesTimeIn(track.track()).get(phase.id());
    boolean draft = track.author() instanceof Author.Model;
    return time == null
        ? new Cell(NOTHING, null, draft)
        : new Cell(time.clock(), percent(time.seconds(), longest.seconds()), draft);
  }

  private static Cell inView(AuthoredMarks by, LaneLabel what, Time whole) {
    boolean draft = by.author() instanceof Author.Model;
    Time time = by.marks().timeOf(what).length();
    Time looked = by.marks().lookedFor(what, Mark.Layer.FLAGS).length();
    if (time.equals(Time.ZERO) && looked.equals(Time.ZERO)) {
      return new Cell("not looked for", null, draft);
    }
    boolean partly = looked.isAfter(Time.ZERO) && percent(looked.seconds(), whole.seconds()) < 100;
    String part = partly ? " in the " + looked.clock() + " looked through" : "";
    if (time.equals(Time.ZERO) || partly) {
      return new Cell((time.equals(Time.ZERO) ? "not seen" : time.clock()) + part, null, draft);
    }
    return new Cell(time.clock(), percent(time.seconds(), whole.seconds()), draft);
  }

  private static long percent(double part, double whole) {
    return Math.round(100 * Math.max(0, Math.min(1, part / whole)));
  }
}
