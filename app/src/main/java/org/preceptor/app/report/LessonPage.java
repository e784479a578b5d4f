package org.preceptor.app.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.draw.paint.SvgPainter;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.slide.Chapter;
import org.preceptor.app.draw.slide.DeidentifiedCase;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A lesson as one web page that holds its own video, with a timeline to click. It asks for no other
 * file, and tells the browser to fetch none.
 *
 * @param withNotes whether the speaker's notes are printed
 */
public record LessonPage(String title, List<Chapter> chapters, boolean withNotes) {

  record Stretch(
      String name,
      String mark,
      String colour,
      String ink,
      String description,
      double start,
      double end,
      String clock) {}

  record Quiz(double time, String clock, String question, String answer) {}

  record Entry(
      int number,
      String title,
      String about,
      String text,
      String notes,
      double start,
      double end,
      List<Stretch> phases,
      List<Quiz> questions) {
    boolean hasText() {
      return !text.isBlank();
    }

    boolean hasNotes() {
      return !notes.isBlank();
    }
  }

  /** Writes the page around the MP4 that the chapters lie in. */
  public void write(Path video, OutputStream out) throws IOException {
    PageVideos.write(markup(), List.of(video), out);
  }

  private String markup() {
    TimeRange whole = new TimeRange(Time.ZERO, chapters.get(chapters.size() - 1).span().end());
    return Template.fill(
        "lesson.html",
        List.of(
            Map.of(
                "title", title,
                "length", whole.end().seconds(),
                "timeline",
                    SvgPainter.toSvg(
                        Chapter.timeline(chapters, whole, Palette.DARK),
                        "The clips and their phases"),
                "clips", IntStream.range(0, chapters.size()).mapToObj(this::entry).toList(),
                "describedBy",
                    chapters.stream()
                        .flatMap(each -> each.exhibits().stream())
                        .map(each -> each.procedure().describedBy())
                        .distinct()
                        .toList())));
  }

  private Entry entry(int index) {
    Chapter chapter = chapters.get(index);
    List<DeidentifiedCase> exhibits = chapter.exhibits();
    String about =
        Stream.of(
                exhibits.stream()
                    .map(DeidentifiedCase::title)
                    .collect(Collectors.joining(" beside ")),
                chapter.span().length().clock(),
                exhibits.stream()
                    .flatMap(each -> each.draftBy().stream())
                    .distinct()
                    .map(model -> "phases drafted by the model " + model)
                    .collect(Collectors.joining(" · ")))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · "));
    return new Entry(
        index + 1,
        chapter.title(),
        about,
        chapter.text().strip(),
        withNotes ? chapter.notes().strip() : "",
        chapter.span().start().seconds(),
        chapter.span().end().seconds(),
        chapter.phases().segments().stream().map(each -> stretch(each, exhibits.get(0))).toList(),
        chapter.questions().stream()
            .map(
                each ->
                    new Quiz(
                        each.time().seconds(), each.time().clock(), each.question(), each.answer()))
            .toList());
  }

  private static Stretch stretch(Segment segment, DeidentifiedCase exhibit) {
    PhaseLook look = exhibit.look(segment.phase());
    return new Stretch(
        look.name(),
        look.mark(),
        look.colour().hex(),
        look.colour().legibleInk().hex(),
        exhibit.procedure().phase(segment.phase()).map(Phase::description).orElse(""),
        segment.start().seconds(),
        segment.end().seconds(),
        segment.start().clock());
  }
}
