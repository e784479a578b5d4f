package org.preceptor.inference.whisper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.inference.api.Sound.SAMPLES_PER_SECOND;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.inference.api.Sound;
import org.preceptor.inference.whisper.Passages.Passage;

class PassagesTest {
  private record Cut(double from, double to) {}

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.001, 0.3})
  void silenceAndSteadyNoiseGiveNoPassage(double level) {
    assertThat(cuts(noise(70, level))).isEmpty();
  }

  @Test
  void noSoundAndAClickGiveNoPassage() {
    float[] click = noise(2, 0.001);
    say(click, 1, 1.02);

    assertThat(cuts(new float[0])).isEmpty();
    assertThat(cuts(click)).isEmpty();
  }

  @Test
  void aLongPauseEndsAPassageAndAShortOneDoesNot() {
    float[] sound = noise(100, 0.001);
    say(sound, 40, 42);
    say(sound, 43, 45);
    say(sound, 59, 62);

    // Each has 0.3 s of quiet on both sides, give or take a frame of 0.04 s.
    assertThat(cuts(sound))
        .usingRecursiveComparison()
        .withEqualsForType((a, b) -> Math.abs(a - b) < 0.09, Double.class)
        .isEqualTo(List.of(new Cut(39.7, 45.3), new Cut(58.7, 62.3)));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void everyPhraseOfALongMemoLiesWholeInOnePassage(long seed) {
    Random random = new Random(seed);
    float[] sound = noise(200, 0.002);
    List<Cut> phrases = new ArrayList<>();
    for (double at = random.nextDouble(); at < 190; ) {
      Cut phrase = new Cut(at, at + random.nextDouble(0.3, 5));
      say(sound, phrase.from(), phrase.to());
      phrases.add(phrase);
      at = phrase.to() + (random.nextInt(20) == 0 ? 35 : random.nextDouble(0.2, 1.5));
    }

    List<Cut> cuts = cuts(sound);

    assertThat(cuts).allMatch(cut -> cut.to() - cut.from() <= 30.01);
    assertThat(phrases)
        .allSatisfy(
            phrase ->
                assertThat(cuts)
                    .filteredOn(cut -> cut.from() <= phrase.from() && phrase.to() <= cut.to())
                    .hasSize(1));
  }

  private static List<Cut> cuts(float[] sound) {
    Passages passages = new Passages(Sound.of(sound), 30 * SAMPLES_PER_SECOND);
    List<Cut> cuts = new ArrayList<>();
    for (Optional<Passage> next = passages.peek(() -> {});
        next.isPresent();
        next = passages.peek(() -> {})) {
      int length = next.get().samples().length;
      cuts.add(new Cut(next.get().secondsAt(0), next.get().secondsAt(length)));
      passages.skip(length);
    }
    return cuts;
  }

  private static float[] noise(int seconds, double level) {
    Random random = new Random(0);
    float[] sound = new float[seconds * SAMPLES_PER_SECOND];
    for (int i = 0; i < sound.length; i++) {
      sound[i] = (float) (level * random.nextDouble(-1, 1));
    }
    return sound;
  }

  /** A tone that swells four times a second, as syllables do. */
  private static void say(float[] sound, double from, double to) {
    for (int i = (int) (from * SAMPLES_PER_SECOND); i < to * SAMPLES_PER_SECOND; i++) {
      double time = (double) i / SAMPLES_PER_SECOND;
      sound[i] +=
          (float)
              (0.2 * Math.sin(2 * Math.PI * 500 * time) * Math.cos(4 * Math.PI * (time - from)));
    }
  }
}
