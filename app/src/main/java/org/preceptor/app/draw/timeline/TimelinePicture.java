package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.TimeRange;

/** A whole case on one page: every author's track, the latest model's attention, and a legend. */
public final class TimelinePicture {
  private static final Palette PALETTE = Palette.LIGHT;
  private static final double WIDTH = 1000;
  private static final double MARGIN = 20;
  private static final double NAME_WIDTH = 130;
  private static final double LINE = 22;
  private static final Lettering TITLE = new Lettering(15, true, PALETTE.ink());
  private static final Lettering BODY = new Lettering(12, false, PALETTE.ink());
  private static final Lettering NOTE = new Lettering(11, false, PALETTE.faintInk());

  private final List<Shape> shapes = new ArrayList<>();
  private final Procedure procedure;
  private final TimeRange whole;
  private double top = MARGIN / 2;

  private TimelinePicture(CaseWork work) {
    procedure = work.subject().procedure();
    whole = TimeScale.wholeOf(work.duration());
  }

  /** Dark on white, 1000 pixels wide and as tall as it needs to be. */
  public static Drawing of(CaseWork work) {
    TimelinePicture picture = new TimelinePicture(work);
    picture.title(work.subject());
    picture.row(LINE, scale -> TimeAxis.layOut(scale, PALETTE));
    work.allTracks().stream().filter(each -> !each.track().isEmpty()).forEach(picture::track);
    work.explainedRun().filter(run -> !run.attention().isEmpty()).ifPresent(picture::attention);
    picture.legend();
    if (work.phaseRuns().stream()
        .flatMap(run -> run.track().segments().stream())
        .anyMatch(segment -> segment.confidence().isPresent())) {
      picture.line(NOTE, "The grey bar under a model's phase rises with its confidence.");
    }
    double height = picture.top + MARGIN / 2;
    return new Drawing(WIDTH, height, picture.shapes).onPaper(PALETTE);
  }

  private void title(Case subject) {
    String synthetic = subject.synthetic() ? " · synthetic case" : "";
    line(TITLE, subject.label() + synthetic + " · " + procedure.name());
    top += 6;
  }

  private void track(AuthoredTrack authored) {
    Author author = authored.author();
    String role =
        author instanceof Author.Model
            ? "model's draft"
            : author instanceof Author.Generator ? "generator's truth" : "rater";
    if (authored.begunFrom().isPresent()) {
      role += ", from a model";
    }
    shapes.add(BODY.at(MARGIN, top + 9, BODY.fit(author.name(), NAME_WIDTH - 8)));
    shapes.add(NOTE.at(MARGIN, top + 24, role));
    row(34, scale -> PhaseRibbon.layOut(authored.track(), procedure, scale, PALETTE));
    top += 6;
  }

  private void attention(PhaseRun run) {
    line(NOTE, "Attention of " + run.model().name() + ". " + MemoryLevel.MEANING);
    for (MemoryLevel level : MemoryLevel.of(run, procedure)) {
      shapes.add(BODY.at(MARGIN, top + LINE / 2, level.title()));
      row(LINE, scale -> AttentionRow.layOut(run.attention(), level, procedure, scale, PALETTE));
    }
  }

  private void legend() {
    top += 8;
    Drawing legend = Legend.layOut(procedure, new Box(MARGIN, top, WIDTH - 2 * MARGIN, 0), BODY);
    shapes.addAll(legend.shapes());
    top += legend.height() + 4;
  }

  private void row(double height, Function<TimeScale, List<Shape>> layout) {
    double left = MARGIN + NAME_WIDTH;
    shapes.addAll(
        layout.apply(new TimeScale(whole, new Box(left, top, WIDTH - MARGIN - left, height))));
    top += height + 2;
  }

  private void line(Lettering lettering, String text) {
    shapes.add(lettering.at(MARGIN, top + LINE / 2, lettering.fit(text, WIDTH - 2 * MARGIN)));
    top += LINE;
  }
}
