package org.preceptor.app.draw.slide;

import static org.preceptor.app.draw.slide.SlideSheet.MARGIN;

import java.util.List;
import java.util.Optional;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.Legend;
import org.preceptor.app.draw.timeline.MemoryLevel;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Transition;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;

/**
 * A question with the phases to choose from or, once revealed, its answer with the descriptions and
 * the model's attention.
 *
 * @param asked the question's words, with no name in them
 * @param ownAnswer likewise, if the teacher wrote it
 */
public record QuizCard(
    Question question, String asked, Optional<String> ownAnswer, boolean revealed) {
  private static final Lettering OWN_ASKED = new Lettering(17, true, Colour.WHITE);
  private static final Lettering OWN_ANSWER = new Lettering(15, false, Colour.WHITE);
  private static final double OWN_LINE = 21;
  private static final int MOST_OWN_LINES = 9;
  private static final Lettering ASKED = new Lettering(22, true, Colour.WHITE);
  private static final Lettering BODY = new Lettering(12, false, Colour.WHITE);
  private static final Lettering FAINT = new Lettering(11, false, Colour.of(0xc9d1d9));
  private static final Lettering DRAFT = new Lettering(10, false, SlideSheet.DRAFT);
  private static final double HEADLINE = 36;
  private static final double LINE = 15;
  private static final int DESCRIPTION_LINES = 4;
  private static final int TRANSITION_LINES = 3;

  /** More choices than fit in this would leave too little of the picture. */
  private static final double TALLEST_CHOICES = 90;

  public QuizCard showingAnswer(boolean shown) {
    return new QuizCard(question, asked, ownAnswer, shown);
  }

  /** The teacher's own answer, or else the phase's name and whose word that is. */
  public String answerIn(DeidentifiedCase exhibit) {
    return ownAnswer
        .or(
            () ->
                question
                    .answerIn(exhibit.track())
                    .map(
                        segment ->
                            exhibit.look(segment.phase()).name()
                                + exhibit.draftNote().map(note -> " (" + note + ")").orElse("")))
        .orElse("No phase is marked");
  }

  /** Lays the card along the foot of a sheet, and returns where its top is. */
  double layOut(DeidentifiedCase exhibit, SlideSheet sheet) {
    if (ownAnswer.isPresent()) {
      return own(ownAnswer.get(), sheet);
    }
    return revealed ? answer(exhibit, sheet) : ask(exhibit, sheet);
  }

  /** The answer's room is kept for it, so that the picture stays where it is. */
  private double own(String answer, SlideSheet sheet) {
    double width = sheet.width() - 2 * MARGIN;
    List<String> above = OWN_ASKED.wrap(asked, width, MOST_OWN_LINES);
    List<String> below = OWN_ANSWER.wrap(answer, width, MOST_OWN_LINES);
    double top = sheet.height() - 2 * MARGIN - OWN_LINE * (above.size() + below.size());
    double y = top + MARGIN + OWN_LINE / 2;
    for (String line : above) {
      sheet.add(OWN_ASKED.at(MARGIN, y, line));
      y += OWN_LINE;
    }
    for (String line : revealed ? below : List.<String>of()) {
      sheet.add(OWN_ANSWER.at(MARGIN, y, line));
      y += OWN_LINE;
    }
    return top;
  }

  private double ask(DeidentifiedCase exhibit, SlideSheet sheet) {
    double width = sheet.width() - 2 * MARGIN;
    double needed = Legend.layOut(exhibit.procedure(), new Box(0, 0, width, 0), BODY).height();
    double choices = needed > TALLEST_CHOICES ? 0 : needed;
    double top = sheet.height() - MARGIN - choices - HEADLINE;
    sheet.add(ASKED.at(MARGIN, top + HEADLINE / 2, asked));
    if (choices > 0) {
      sheet.add(
          Legend.layOut(exhibit.procedure(), new Box(MARGIN, top + HEADLINE, width, 0), BODY)
              .shapes());
    }
    return top;
  }

  private double answer(DeidentifiedCase exhibit, SlideSheet sheet) {
    Optional<Segment> answer = question.answerIn(exhibit.track());
    if (answer.isEmpty()) {
      double top = sheet.height() - MARGIN - HEADLINE;
      sheet.add(
          ASKED.at(
              MARGIN,
              top + HEADLINE / 2,
              question.kind() == Question.Kind.WHAT_NEXT
                  ? "No other phase follows"
                  : "No phase is marked here"));
      return top;
    }
    double width = sheet.width() - 2 * MARGIN;
    String phase = answer.get().phase();
    Time asOf = question.moment().max(answer.get().start());
    List<String> described =
        BODY.wrap(
            exhibit.procedure().phase(phase).map(Phase::description).orElse(""),
            width,
            DESCRIPTION_LINES);
    List<String> reached =
        FAINT.wrap(
            transitionTo(phase, exhibit).map(text -> "The change: " + text).orElse(""),
            width,
            TRANSITION_LINES);
    Optional<PhaseRun> run = exhibit.run().filter(each -> each.attentionAt(asOf).isPresent());
    double attention =
        run.map(each -> 4.0 + LINE * (1 + MemoryLevel.of(each, exhibit.procedure()).size()))
            .orElse(0.0);
    double top =
        sheet.height() - MARGIN - attention - LINE * (described.size() + reached.size()) - HEADLINE;

    String draft = DRAFT.fit(exhibit.draftNote().orElse(""), width / 3);
    sheet.phase(
        exhibit.look(phase), new Box(MARGIN, top + 6, width - DRAFT.widthOf(draft), HEADLINE - 12));
    sheet.add(DRAFT.at(MARGIN + width - DRAFT.widthOf(draft), top + HEADLINE / 2, draft));
    double below = lines(reached, FAINT, lines(described, BODY, top + HEADLINE, sheet), sheet);
    run.ifPresent(
        each -> attention(each, asOf, exhibit, new Box(MARGIN, below + 4, width, LINE), sheet));
    return top;
  }

  private Optional<String> transitionTo(String phase, DeidentifiedCase exhibit) {
    return exhibit
        .track()
        .at(question.moment())
        .flatMap(
            now ->
                exhibit.procedure().transitions().stream()
                    .filter(step -> step.from().equals(now.phase()) && step.to().equals(phase))
                    .findFirst())
        .map(Transition::description)
        .filter(text -> !text.isBlank());
  }

  private static double lines(
      List<String> lines, Lettering lettering, double top, SlideSheet sheet) {
    for (int line = 0; line < lines.size(); line++) {
      sheet.add(lettering.at(MARGIN, top + (line + 0.5) * LINE, lines.get(line)));
    }
    return top + lines.size() * LINE;
  }

  /**
   * The description that the model drew on most at each level, under a line that says whose they
   * are.
   */
  private static void attention(
      PhaseRun run, Time moment, DeidentifiedCase exhibit, Box row, SlideSheet sheet) {
    String caption =
        "Draft by " + run.model().name() + ": the descriptions it drew on, not what is in view";
    sheet.add(DRAFT.at(row.x(), row.middleY(), DRAFT.fit(caption, row.width())));
    Attention attention = run.attentionAt(moment).orElseThrow();
    List<MemoryLevel> levels = MemoryLevel.of(run, exhibit.procedure());
    for (MemoryLevel level : levels) {
      double y = row.middleY() + (levels.indexOf(level) + 1) * LINE;
      Box bar = new Box(row.x() + 68, y - 3, 44, 6);
      double left = bar.right() + 6;
      sheet.add(FAINT.at(row.x(), y, level.title()));
      level.ranked(attention, exhibit.procedure()).stream()
          .findFirst()
          .ifPresent(
              strongest ->
                  sheet.add(
                      List.of(
                          new Shape.Fill(bar, Colour.WHITE.withOpacity(0.2), 3),
                          new Shape.Fill(
                              bar.leftShare(strongest.weight()), SlideSheet.PALETTE.accent(), 3),
                          BODY.at(
                              left,
                              y,
                              BODY.fit(
                                  Percent.of(strongest.weight()) + " " + strongest.name(),
                                  row.right() - left)))));
    }
  }
}
