package org.preceptor.app.ui.review.heat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeatGridTest {
  @Test
  void heatPeaksOverItsCellAndFadesSmoothlyToClear() {
    HeatGrid grid = HeatGrid.of(4, new float[] {0, 0, 0, 0, 0, 0, 0, 1});
    int[] pixels = grid.pixels(1);
    int[] bottomRow =
        Arrays.stream(pixels, pixels.length - grid.width(), pixels.length)
            .map(argb -> argb >>> 24)
            .toArray();

    assertThat(pixels[0] >>> 24).isZero();
    assertThat(pixels[pixels.length - 1]).isEqualTo(0xfffde725);
    assertThat(bottomRow).isSorted();
    assertThat(
            IntStream.range(1, bottomRow.length)
                .map(x -> bottomRow[x] - bottomRow[x - 1])
                .max()
                .orElseThrow())
        .isLessThan(255 / 6);
  }
}
