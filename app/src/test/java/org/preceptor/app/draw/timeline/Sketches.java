package org.preceptor.app.draw.timeline;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Transition;
import org.preceptor.store.domain.Unit;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** A two-phase procedure, a made-up model run on it, and ways to read a layout. */
final class Sketches {
  static final Procedure PROCEDURE =
      new Procedure(
          "knots",
          1,
          "Knot tying",
          List.of(
              new Phase("loop", "Looping", "#0072B2", Optional.empty(), "A loop is formed."),
              new Phase("pull", "Pulling", "#F0E442", Optional.of("p"), "The knot is pulled.")),
          List.of(new Transition("loop", "pull", "The loop closes.")),
          List.of(
              new Unit("needle", "A curved needle.", List.of("loop")),
              new Unit("thread", "A blue thread.", List.of("pull"))),
          "a test",
          true);

  static final PhaseRun RUN =
      new PhaseRun(
          new Author.Model("knots-1"),
          new Track(
              List.of(
                  new Segment("loop", TimeRange.ofSeconds(0, 40), OptionalDouble.of(0.94)),
                  new Segment("pull", TimeRange.ofSeconds(40, 90), OptionalDouble.of(0.47)))),
          List.of(
              new Attention(
                  TimeRange.ofSeconds(0, 40),
                  Map.of("loop", 0.8, "pull", 0.2),
                  Map.of("loop to pull", 1.0),
                  Map.of("needle", 0.3, "thread", 0.7))));

  private Sketches() {}

  static TimeScale scale(double from, double to, double width) {
    return new TimeScale(TimeRange.ofSeconds(from, to), new Box(0, 0, width, 30));
  }

  static List<String> texts(List<Shape> shapes) {
    return shapes.stream()
        .filter(Shape.Text.class::isInstance)
        .map(shape -> ((Shape.Text) shape).text())
        .toList();
  }

  static List<Shape.Fill> fills(List<Shape> shapes) {
    return shapes.stream()
        .filter(Shape.Fill.class::isInstance)
        .map(Shape.Fill.class::cast)
        .toList();
  }
}
