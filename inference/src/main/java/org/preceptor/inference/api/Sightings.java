package org.preceptor.inference.api;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How likely each taught unit is to be in view at each sample of a case, and where. The places are
 * this program's addition to HTT-Net.
 *
 * @param values by sample and unit: the probability, then the place across and down
 */
@SuppressWarnings("ArrayRecordComponent") // Hours of samples that are never compared.
public record Sightings(Rate rate, List<String> units, float[] values) {
  /** The numbers for each sample and unit. */
  public static final int FIELDS = 3;

  /** A unit that moves further than this share of the frame between samples is not followed. */
  private static final double LONGEST_MOVE = 0.3;

  public Sightings {
    units = List.copyOf(units);
  }

  /** One unit at one moment. Its likeliest place is from 0 to 1 across the whole frame. */
  public record Sighting(String unit, double probability, double x, double y) {
    /** Whether it is likelier to be in view than not. */
    public boolean inView() {
      return probability >= 0.5;
    }

    private Sighting towards(Sighting other, double share) {
      return other.inView() && Math.hypot(other.x - x, other.y - y) <= LONGEST_MOVE
          ? new Sighting(unit, probability, x + share * (other.x - x), y + share * (other.y - y))
          : this;
    }
  }

  public int samples() {
    return values.length / FIELDS / units.size();
  }

  /** The {@code unit}th of {@link #units} at a sample, however unlikely it is. */
  public Sighting of(int unit, int sample) {
    int at = FIELDS * (sample * units.size() + unit);
    return new Sighting(units.get(unit), values[at], values[at + 1], values[at + 2]);
  }

  /** The units in view at a moment, each on its way between its places at the nearest samples. */
  public List<Sighting> inViewAt(long micros) {
    int own = within(rate.sampleAt(micros));
    double away = (micros - rate.centreMicros(own)) * rate.perSecond() / 1e6;
    int other = within(away < 0 ? own - 1 : own + 1);
    return IntStream.range(0, units.size())
        .mapToObj(unit -> of(unit, own).towards(of(unit, other), Math.abs(away)))
        .filter(Sighting::inView)
        .toList();
  }

  private int within(int sample) {
    return Math.max(0, Math.min(samples() - 1, sample));
  }
}
