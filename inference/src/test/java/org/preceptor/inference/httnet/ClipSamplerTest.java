package org.preceptor.inference.httnet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.preceptor.inference.nn.Losses;

class ClipSamplerTest {
  @Property(seed = "9", tries = 300)
  void aClipIsInOrderWithinTheCaseAndTakesInItsOnlyLabelledStretch(
      @ForAll long seed,
      @ForAll @IntRange(min = 4, max = 500) int frames,
      @ForAll @IntRange(min = 8, max = 600) int clipLength) {
    Random random = new Random(seed);
    int[] labels = new int[frames];
    Arrays.fill(labels, Losses.UNLABELLED);
    int first = random.nextInt(frames - 3);
    Arrays.fill(labels, first, first + 4, 0);

    int[] chosen = new ClipSampler(clipLength, 1.4, 0.3, 0.01).choose(labels, random);

    assertThat(chosen).isSorted().hasSizeBetween(1, clipLength);
    assertThat(Arrays.stream(chosen))
        .allMatch(frame -> frame >= 0 && frame < frames)
        .anyMatch(frame -> labels[frame] == 0);
  }
}
