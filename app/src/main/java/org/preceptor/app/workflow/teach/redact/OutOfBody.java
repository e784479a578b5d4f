package org.preceptor.app.workflow.teach.redact;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * The colour rule for a camera that is outside the patient. Inside, much of what is lit is red or
 * pink; drapes, gowns, gauze and a theatre's walls are not. Skin can be, which is what {@link
 * UnusualScenes} is for.
 */
final class OutOfBody {
  static final Sampling SAMPLING = new Sampling(5, 64, 36);

  private static final int DARKEST_LIT = 40;
  private static final double LEAST_RED_OVER_GREEN = 1.15;

  /** From red at 0 to yellow at 1. Fat is yellow, but so are iodine, gloves and soiled gauze. */
  private static final double YELLOWEST = 0.4;

  private static final double LEAST_TISSUE = 0.3;

  /** Only a picture with this much tissue is evidence that the video is endoscopic. */
  private static final double PLAINLY_TISSUE = 0.5;

  /** The way through the port, and the skin around it, pass for the inside. */
  private static final Time MARGIN = Time.ofSeconds(1);

  /** Nobody operates in a shorter return to the body, so it is more likely a hand or a face. */
  private static final Time SHORTEST_RETURN = Time.ofSeconds(3);

  private final List<Time> outside = new ArrayList<>();
  private int inside;

  /** Takes pictures of the size of {@link #SAMPLING}. A black one counts for nothing. */
  void see(Time moment, byte[] rgb) {
    int lit = 0;
    int tissue = 0;
    for (int at = 0; at < rgb.length; at += 3) {
      int red = rgb[at] & 0xff;
      int green = rgb[at + 1] & 0xff;
      int blue = rgb[at + 2] & 0xff;
      if (Math.max(red, Math.max(green, blue)) > DARKEST_LIT) {
        lit++;
        tissue += isTissue(red, green, blue) ? 1 : 0;
      }
    }
    if (tissue < LEAST_TISSUE * lit) {
      outside.add(moment);
    } else if (tissue > PLAINLY_TISSUE * lit) {
      inside++;
    }
  }

  /**
   * Whether there is a body to be outside of. The procedure cannot say so alone, since a video of a
   * box trainer may be filed under the operation that it rehearses.
   */
  boolean appliesTo(Procedure procedure) {
    return procedure
        .endoscopic()
        .map(inBody -> inBody && inside > 0)
        .orElse(inside > outside.size());
  }

  List<TimeRange> stretches(Time duration) {
    return stretches(List.of(), outside, SAMPLING.rate(), duration);
  }

  /** Adds to some stretches all that must be hidden around samples that were taken outside. */
  static List<TimeRange> stretches(
      List<TimeRange> known, List<Time> moments, Rate rate, Time duration) {
    Time reach = MARGIN.plus(new Time(rate.startMicros(1)));
    Stream<TimeRange> around =
        moments.stream().map(moment -> TimeRange.around(moment, reach, duration));
    List<TimeRange> apart = TimeRange.union(Stream.concat(known.stream(), around).toList());
    Stream<TimeRange> returns =
        Excerpt.without(apart, duration).kept().stream()
            .filter(gap -> gap.start().isAfter(Time.ZERO) && gap.end().isBefore(duration))
            .filter(gap -> gap.length().isBefore(SHORTEST_RETURN));
    return TimeRange.union(Stream.concat(apart.stream(), returns).toList());
  }

  private static boolean isTissue(int red, int green, int blue) {
    return red >= LEAST_RED_OVER_GREEN * green
        && red >= blue
        && green - blue <= YELLOWEST * (red - blue);
  }
}
