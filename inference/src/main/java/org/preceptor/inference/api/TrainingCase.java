package org.preceptor.inference.api;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/**
 * What people recorded about one case.
 *
 * @param id the case's label, for messages and the model's card
 * @param phases the labelled stretches; time outside them is unlabelled and adds no loss
 * @param units when and where units are in view, for those of which anything is known
 * @param assessment needed to train reports, and ignored for phases
 */
public record TrainingCase(
    String id,
    CaseInput input,
    List<Span> phases,
    List<UnitLabels> units,
    Optional<Assessment> assessment) {
  private static final long LONGEST_CLIP_MICROS = 600_000_000;

  public TrainingCase {
    phases = List.copyOf(phases);
    units = List.copyOf(units);
  }

  /** A case in which no unit is marked. */
  public TrainingCase(
      String id, CaseInput input, List<Span> phases, Optional<Assessment> assessment) {
    this(id, input, phases, List.of(), assessment);
  }

  /**
   * The length below which one of these cases is a clip rather than an operation: under ten minutes
   * and under a quarter of the usual length. A clip teaches what things look like, but not when
   * they happen.
   */
  public static long shortestOperation(LongStream durationsMicros) {
    long[] sorted = durationsMicros.sorted().toArray();
    // The usual length is that of the case in which half of all the time has passed.
    long left = Arrays.stream(sorted).sum() / 2;
    for (long duration : sorted) {
      left -= duration;
      if (left <= 0) {
        return Math.min(LONGEST_CLIP_MICROS, duration / 4);
      }
    }
    return 0;
  }

  /** Those of some cases that are no shorter than their {@link #shortestOperation}. */
  public static <T> List<T> operations(List<T> cases, ToLongFunction<T> durationMicros) {
    long shortest = shortestOperation(cases.stream().mapToLong(durationMicros));
    return cases.stream().filter(one -> durationMicros.applyAsLong(one) >= shortest).toList();
  }

  /** A stretch of time labelled with a phase's id. */
  public record Span(String phase, long startMicros, long endMicros) {}

  /**
   * The target for a report model.
   *
   * @param scores by item name; an item that was not assessable is absent
   * @param report the reference report, which the model learns to write
   */
  public record Assessment(Map<String, Double> scores, OptionalDouble overall, String report) {
    public Assessment {
      scores = Map.copyOf(scores);
    }
  }
}
