package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.timeline.Time;

/** Ticks and clock times at round intervals, for any visible range from one frame to a day. */
public final class TimeAxis {
  private static final long SECOND = 1_000_000;
  private static final double LEAST_GAP = 68;
  private static final double LABEL_INDENT = 4;
  private static final List<Long> STEP_MILLIS =
      LongStream.concat(
              LongStream.of(10, 20, 50, 100, 200, 500),
              LongStream.of(1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600)
                  .map(seconds -> seconds * 1000))
          .boxed()
          .toList();

  private TimeAxis() {}

  public static List<Shape> layOut(TimeScale scale, Palette palette) {
    Box box = scale.box();
    Lettering lettering = new Lettering(11, false, palette.faintInk());
    Colour tick = palette.faintInk().withOpacity(0.5);
    long step = stepMicros(scale);
    long first = (scale.visible().start().micros() + step - 1) / step * step;
    List<Shape> shapes = new ArrayList<>();
    for (long micros = first; micros < scale.visible().end().micros(); micros += step) {
      Time time = new Time(micros);
      double x = Math.floor(scale.x(time));
      String label = step < SECOND ? precisely(time) : time.clock();
      shapes.add(new Box(x, box.y() + 3, 1, box.height() - 6).filled(tick));
      if (x + LABEL_INDENT + lettering.widthOf(label) <= box.right()) {
        shapes.add(lettering.at(x + LABEL_INDENT, box.middleY(), label));
      }
    }
    return shapes;
  }

  /** A notch at each of these frame times, along the bottom of the axis. */
  public static List<Shape> notches(List<Time> frames, TimeScale scale, Palette palette) {
    return frames.stream()
        .map(time -> new Box(Math.floor(scale.x(time)), scale.box().bottom() - 4, 1, 4))
        .<Shape>map(box -> box.filled(palette.faintInk()))
        .toList();
  }

  /** A clock time to the hundredth of a second, such as {@code 12:04.16}. */
  public static String precisely(Time time) {
    return time.clock() + String.format(Locale.ROOT, ".%02d", time.micros() % SECOND / 10_000);
  }

  private static long stepMicros(TimeScale scale) {
    return STEP_MILLIS.stream()
        .map(millis -> millis * 1000)
        .filter(step -> step * scale.pixelsPerMicro() >= LEAST_GAP)
        .findFirst()
        .orElse(scale.visible().length().micros());
  }
}
