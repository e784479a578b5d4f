package org.preceptor.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.timeline.Time;

/** A report's table, with a column for each author. */
record FigureTable(List<Heading> headings, List<Line> lines) {
  /** An author, and what their figures are. */
  record Heading(String name, String role) {
    static Heading of(Author author) {
      return new Heading(author.name(), FigureTable.role(author));
    }
  }

  /** A row. A phase's has its look, and a rubric item's the anchors of its scores. */
  record Line(
      String name,
      @Nullable PhaseLook look,
      boolean total,
      List<Cell> cells,
      List<String> anchors) {
    Line(String name, @Nullable PhaseLook look, boolean total, List<Cell> cells) {
      this(name, look, total, cells, List.of());
    }

    boolean anchored() {
      return !anchors.isEmpty();
    }
  }

  /** A figure beside a bar that is {@code percent} full, or a few words with no bar. */
  record Cell(String text, @Nullable Long percent, String style) {
    static final Cell NOTHING = words("–");

    static Cell words(String text) {
      return new Cell(text, null, "");
    }

    static Cell bar(String text, double part, double whole, String style) {
      return new Cell(text, FigureTable.percent(part, whole), style);
    }
  }

  boolean hasAnchors() {
    return lines.stream().anyMatch(Line::anchored);
  }

  int columns() {
    return headings.size() + 1;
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
    return new FigureTable(tracks.stream().map(each -> Heading.of(each.author())).toList(), lines);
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
            new FigureTable(
                columns.stream().map(each -> Heading.of(each.author())).toList(), lines))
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

  private static String style(Author author) {
    return author instanceof Author.Model ? "draft" : "";
  }

  private static Cell spent(AuthoredTrack track, CaseWork work, Phase phase, Time longest) {
    Time time = work.traineesTimeIn(track.track()).get(phase.id());
    return time == null
        ? Cell.NOTHING
        : Cell.bar(time.clock(), time.seconds(), longest.seconds(), style(track.author()));
  }

  private static Cell inView(AuthoredMarks by, LaneLabel what, Time whole) {

    Time time = by.marks().timeOf(what).length();
    Time looked = by.marks().lookedFor(what, Mark.Layer.FLAGS).length();
    if (time.equals(Time.ZERO) && looked.equals(Time.ZERO)) {
      return Cell.words("not looked for");
    }
    boolean partly = looked.isAfter(Time.ZERO) && percent(looked.seconds(), whole.seconds()) < 100;
    String part = partly ? " in the " + looked.clock() + " looked through" : "";
    if (time.equals(Time.ZERO) || partly) {
      return Cell.words((time.equals(Time.ZERO) ? "not seen" : time.clock()) + part);
    }
    return Cell.bar(time.clock(), time.seconds(), whole.seconds(), style(by.author()));
  }

  private static long percent(double part, double whole) {
    return Math.round(100 * Math.max(0, Math.min(1, part / whole)));
  }
}
