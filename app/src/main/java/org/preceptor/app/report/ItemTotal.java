package org.preceptor.app.report;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Score;

/** The sum of the items that could be assessed, out of the most that those could have had. */
record ItemTotal(int points, int most, int items) {
  /** There is none until every item is answered. */
  static Optional<ItemTotal> of(Map<String, Score> scores, Rubric rubric) {
    int[] given =
        rubric.itemNames().stream()
            .flatMap(item -> Stream.ofNullable(scores.get(item)))
            .flatMapToInt(score -> score.points().stream())
            .toArray();
    return given.length > 0 && scores.keySet().containsAll(rubric.itemNames())
        ? Optional.of(
            new ItemTotal(
                IntStream.of(given).sum(), given.length * rubric.scale().max(), given.length))
        : Optional.empty();
  }
}
