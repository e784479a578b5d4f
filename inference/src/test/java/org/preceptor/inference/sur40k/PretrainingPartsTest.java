package org.preceptor.inference.sur40k;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.OnTestedDevice;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.weights.Reference;

@OnTestedDevice
class PretrainingPartsTest {
  private static final Sampling FOUR_BY_ONE = new Sampling(4, 4, 1);
  private static final byte[] RAMP = {0, 0, 40, 40, 0, 40, 80, 0, 40, 120, 0, 40};

  @Test
  void theLossIsSymmetricInfoNce() {
    try (Reference reference = new Reference("info-nce")) {
      Tensor projections = reference.parameters().weight("projections", Init.ZEROS, 10, 4);

      reference.assertMatches(() -> ContrastiveObjective.loss(projections, 0.1));
    }
  }

  @Test
  void thePaperPresetHasThePublishedSettings() {
    EncoderRecipe recipe = EncoderRecipe.read(new Hyperparameters(Map.of()), Preset.PAPER, 40_000);

    assertThat(recipe.network())
        .isEqualTo(new Vivit.Config(new Sampling(4, 224, 224), 16, 768, 12, 12, 2));
    assertThat(List.of(recipe.batch(), recipe.projection(), recipe.schedule().warmUp()))
        .containsExactly(16, 512, 0);
    assertThat(
            List.of(
                recipe.temperature(),
                recipe.schedule().learningRate(),
                recipe.schedule().weightDecay()))
        .containsExactly(0.1, 3e-4, 0.05);
    assertThat(recipe.schedule().floor()).isEqualTo(1e-6 / 3e-4);
  }

  @Test
  void aViewCropsAndTints() {
    AugmentedView.Crop whole = AugmentedView.PLAIN.crop();
    AugmentedView rightHalf =
        new AugmentedView(new AugmentedView.Crop(0.5, 0, 0.5, 1), AugmentedView.PLAIN.tint());
    AugmentedView grey = new AugmentedView(whole, new AugmentedView.Tint(1, 1, 0, 0));
    AugmentedView turnedAndBright =
        new AugmentedView(whole, new AugmentedView.Tint(3, 1, 1, 2 * Math.PI / 3));

    assertThat(AugmentedView.PLAIN.of(RAMP, FOUR_BY_ONE, FOUR_BY_ONE)).isEqualTo(RAMP);
    assertThat(rightHalf.of(RAMP, FOUR_BY_ONE, FOUR_BY_ONE))
        .containsExactly(70, 0, 40, 90, 0, 40, 110, 0, 40, 120, 0, 40);
    // 0.299 × 120 + 0.114 × 40 = 40.4
    assertThat(grey.of(RAMP, FOUR_BY_ONE, FOUR_BY_ONE)).endsWith(40, 40, 40);
    assertThat(turnedAndBright.of(RAMP, FOUR_BY_ONE, FOUR_BY_ONE)).endsWith(120, 255, 0);
  }

  @Property(tries = 200, seed = "1")
  void everyViewStaysInsideThePicture(@ForAll long seed) {
    AugmentedView view =
        AugmentedView.draw(new AugmentedView.Strength(0.05, 1, 0.5), new Random(seed));

    assertThat(view.crop().left() + view.crop().width()).isLessThanOrEqualTo(1);
    assertThat(view.crop().top() + view.crop().height()).isLessThanOrEqualTo(1);
    assertThat(view.of(RAMP, FOUR_BY_ONE, new Sampling(4, 3, 2))).hasSize(18);
  }

  @Property(tries = 200, seed = "1")
  void aVideosMinutesHoldEachOfItsWindowsOnce(@ForAll @IntRange(min = 1, max = 400) int seconds) {
    List<VideoChunk> minutes =
        VideoChunk.cut(new Blank(seconds * 1_000_000L), FOUR_BY_ONE, 16).toList();

    assertThat(
            minutes.stream()
                .flatMapToInt(each -> IntStream.range(each.first(), each.first() + each.starts()))
                .toArray())
        .isEqualTo(IntStream.rangeClosed(0, Math.max(0, 4 * seconds - 16)).toArray());
    assertThat(minutes)
        .allSatisfy(
            each ->
                assertThat(each.draw(4, new Random(seconds)))
                    .allMatch(
                        start -> start >= each.first() && start < each.first() + each.starts()));
  }

  private record Blank(long durationMicros) implements Footage {
    @Override
    public String fingerprint() {
      return "blank";
    }

    @Override
    public void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
      IntStream.range(0, count)
          .forEach(index -> pictures.accept(new byte[sampling.bytesPerPicture()]));
    }
  }
}
