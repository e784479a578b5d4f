package org.preceptor.app.report;

import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.draw.paint.PngPainter;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.StrokeShapes;
import org.preceptor.app.video.Stills;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** A comment or an event that a report shows, and whose it is. A model's marks are never shown. */
public record ReportedMark(Author rater, Mark mark) {
  /** An imported file can hold hundreds. Later ones have a still only if they were drawn on. */
  private static final int MOST_PICTURED_EVENTS = 24;

  /** Every rater's, in order of time. */
  public static List<ReportedMark> comments(CaseWork work) {
    return in(work, Lane.COMMENTS::equals);
  }

  /** Every rater's marks in the lane of events, or in any other that takes a severity. */
  public static List<ReportedMark> events(CaseWork work) {
    Set<String> graded =
        work.subject().procedure().lanes().stream()
            .filter(Lane::takesSeverity)
            .map(Lane::id)
            .collect(Collectors.toSet());
    return in(work, lane -> lane.equals(Lane.EVENTS) || graded.contains(lane));
  }

  /** The moments of which a report of this work shows a still. */
  public static List<Time> stillsFor(CaseWork work) {
    List<ReportedMark> events = events(work);
    return Stream.of(
            comments(work).stream(),
            in(work, Lane.CHECKS::equals).stream(),
            events.stream().limit(MOST_PICTURED_EVENTS),
            events.stream().filter(each -> !each.mark.detail().drawing().isEmpty()))
        .flatMap(marks -> marks)
        .flatMap(each -> each.moments().stream())
        .distinct()
        .toList();
  }

  /** The frames that were drawn on, or else the first. */
  public List<Time> moments() {
    List<Time> drawn = new Sketchbook(mark.detail().drawing()).moments();
    return drawn.isEmpty() ? List.of(mark.start()) : drawn;
  }

  /** Its stills with their drawings, as JPEG files in Base64. */
  List<String> stillsAmong(Map<Time, byte[]> stills) {
    return moments().stream()
        .flatMap(moment -> Stream.ofNullable(stills.get(moment)).map(jpeg -> drawnOn(jpeg, moment)))
        .map(Base64.getEncoder()::encodeToString)
        .toList();
  }

  String clock() {
    return mark.end()
        .map(end -> new TimeRange(mark.start(), end).clock())
        .orElseGet(mark.start()::clock);
  }

  private byte[] drawnOn(byte[] jpeg, Time moment) {
    List<Stroke> strokes =
        mark.detail().drawing().stream().filter(each -> each.moment().equals(moment)).toList();
    return strokes.isEmpty()
        ? jpeg
        : Stills.paintedOver(
            jpeg,
            image ->
                PngPainter.paintOn(
                    image,
                    StrokeShapes.layOut(
                        strokes, new Box(0, 0, image.getWidth(), image.getHeight()))));
  }

  private static List<ReportedMark> in(CaseWork work, Predicate<String> lanes) {
    return work.marks().stream()
        .flatMap(
            each ->
                each.marks().marks().stream()
                    .filter(mark -> lanes.test(mark.lane()))
                    .map(mark -> new ReportedMark(each.author(), mark)))
        .sorted(Comparator.comparing(each -> each.mark.start()))
        .toList();
  }
}
