package org.preceptor.store.features;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;

/**
 * The shape of one case's features. Row {@code i} stands for the time from {@code i / perSecond}.
 *
 * @param columns their names
 */
public record FeatureShape(List<String> columns, int rows, double perSecond) {
  public static final int MAX_COLUMNS = 8192;

  /** Six hours of 4,096 columns, at a row a second, are within this. */
  public static final int MAX_VALUES = 100_000_000;

  private static final int MAX_HOURS = 24;

  public FeatureShape {
    columns = List.copyOf(columns);
    requireSize(rows, columns.size());
    if (!Double.isFinite(perSecond) || perSecond <= 0 || rows / perSecond > MAX_HOURS * 3600) {
      throw new BadInputException(
          "At that frame rate it lasts more than the limit of %d hours. Check --fps."
              .formatted(MAX_HOURS));
    }
  }

  /** Refuses a table that is empty or too large, before any memory is taken for it. */
  public static void requireSize(long rows, long columns) {
    if (rows < 1 || columns < 1) {
      throw new BadInputException("It holds no features.");
    }
    if (columns > MAX_COLUMNS || rows > MAX_VALUES / columns) {
      throw new BadInputException(
          "It has %d rows of %d columns. The limits are %d columns, and %d million numbers in all."
              .formatted(rows, columns, MAX_COLUMNS, MAX_VALUES / 1_000_000));
    }
  }

  /** Names for columns that came with none. */
  public static List<String> numbered(int columns) {
    return IntStream.rangeClosed(1, columns).mapToObj(Integer::toString).toList();
  }

  public Time duration() {
    return Time.ofSeconds(rows / perSecond);
  }

  /** Whether both have the same columns in the same order, however they are spelt. */
  public boolean hasColumnsOf(FeatureShape other) {
    return keys().equals(other.keys());
  }

  private List<String> keys() {
    return columns.stream().map(Names::looseKey).toList();
  }
}
