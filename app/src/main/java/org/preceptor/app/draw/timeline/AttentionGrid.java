package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Attention;

/** One level's weights for a whole run, as numbers that are quick to draw at any zoom. */
final class AttentionGrid {
  /** Narrower stretches are averaged, so the view's width bounds the number of cells. */
  private static final double LEAST_COLUMN = 4;

  /** A column of cells, each as strong as its weight is against the level's strongest. */
  record Column(Box box, List<Double> strengths) {}

  private final MemoryLevel level;
  private final List<Attention> stretches;
  private final List<MemoryLevel.Weighted> rows;
  private final double[][] weights;
  private final double strongest;

  AttentionGrid(MemoryLevel level, PhaseRun run, Procedure procedure) {
    this.level = level;
    stretches = run.attention();
    rows = stretches.isEmpty() ? List.of() : level.weighed(stretches.get(0), procedure);
    weights =
        stretches.stream().map(each -> level.weights(each, procedure)).toArray(double[][]::new);
    strongest = Arrays.stream(weights).flatMapToDouble(Arrays::stream).max().orElse(0);
  }

  MemoryLevel level() {
    return level;
  }

  /** The descriptions, in order from the top. */
  List<MemoryLevel.Weighted> rows() {
    return rows;
  }

  List<Column> columns(TimeScale scale) {
    List<Column> columns = new ArrayList<>();
    double[] sums = new double[rows.size()];
    double covered = 0;
    double left = 0;
    for (int i = 0; i < stretches.size(); i++) {
      Box box = scale.boxOf(stretches.get(i).range()).orElse(null);
      if (box == null) {
        continue;
      }
      left = covered == 0 ? box.x() : left;
      covered += box.width();
      for (int row = 0; row < sums.length; row++) {
        sums[row] += weights[i][row] * box.width();
      }
      if (box.right() - left >= LEAST_COLUMN || !narrowNeighbourFollows(i, scale)) {
        double full = covered * strongest;
        columns.add(
            new Column(
                onPixels(left, box.right()),
                Arrays.stream(sums).mapToObj(sum -> sum < full ? sum / full : 1).toList()));
        Arrays.fill(sums, 0);
        covered = 0;
      }
    }
    return columns;
  }

  /** Hairlines between narrow columns would wash the map out. */
  private static Box onPixels(double left, double right) {
    Box box = new Box(Math.rint(left), 0, Math.max(1, Math.rint(right) - Math.rint(left)), 0);
    return box.width() > 3 * LEAST_COLUMN ? PhaseRibbon.parted(box) : box;
  }

  private boolean narrowNeighbourFollows(int index, TimeScale scale) {
    return index + 1 < stretches.size()
        && scale
            .boxOf(stretches.get(index + 1).range())
            .filter(next -> next.width() < LEAST_COLUMN)
            .filter(next -> next.x() - scale.x(stretches.get(index).range().end()) < 1)
            .isPresent();
  }
}
