package org.preceptor.store.domain.teaching;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** All that has been drawn on a case, in the order in which it was drawn. */
public record Sketchbook(List<Stroke> strokes) {
  public static final Sketchbook EMPTY = new Sketchbook(List.of());

  public Sketchbook {
    strokes = List.copyOf(strokes);
  }

  /** What is drawn on the frame that shows during this range. */
  public List<Stroke> on(TimeRange frame) {
    return strokes.stream().filter(each -> frame.contains(each.moment())).toList();
  }

  /** The moments that have a drawing, in order. */
  public List<Time> moments() {
    return strokes.stream().map(Stroke::moment).distinct().sorted().toList();
  }

  public Sketchbook with(Stroke stroke) {
    return new Sketchbook(Stream.concat(strokes.stream(), Stream.of(stroke)).toList());
  }

  /** Without anything that is drawn during a range. */
  public Sketchbook erased(TimeRange range) {
    return new Sketchbook(strokes.stream().filter(each -> !range.contains(each.moment())).toList());
  }

  /** Without the stroke that was drawn last on a frame. */
  public Sketchbook undone(TimeRange frame) {
    List<Stroke> kept = new ArrayList<>(strokes);
    on(frame).stream()
        .reduce((earlier, later) -> later)
        .ifPresent(last -> kept.remove(kept.lastIndexOf(last)));
    return new Sketchbook(kept);
  }
}
