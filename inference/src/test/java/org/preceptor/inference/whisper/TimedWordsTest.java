package org.preceptor.inference.whisper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.Sound;
import org.preceptor.inference.weights.Reference;

class TimedWordsTest {
  private final ControlTokens controls = ControlTokens.in(Reference.folderOf("whisper"));

  /** From 0.4 to 0.8 s and from 1.6 to 2 s, which a timestamp counts in steps of 0.02 s. */
  private final float[] sound = new float[35_200];

  @BeforeEach
  void makeSound() {
    for (int i = 0; i < sound.length; i++) {
      boolean loud = (6400 <= i && i < 12_700) || (25_600 <= i && i < 31_900);
      sound[i] = (float) ((loud ? 0.3 : 0.001) * Math.sin(i / 4.0));
    }
  }

  @Test
  void wordsAreDrawnInToTheSoundAndThoseWithNoneAreLeftOut() {
    List<Integer> tokens = List.of(at(0), 1, at(50), at(50), 2, at(70), at(70), 3);

    assertThat(
            TimedWords.in(
                new Passages(Sound.of(sound), 48_000).peek(() -> {}).orElseThrow(),
                tokens,
                controls,
                Object::toString))
        .containsExactly(
            new TimedWords(6400, 12_800, "[1]"), new TimedWords(25_600, 32_000, "[3]"));
  }

  @Test
  void sentencesAreWholeAndPartedOnlyWhereThereIsAPause() {
    List<TimedWords> runs =
        List.of(
            new TimedWords(6400, 9000, "Clip it,"),
            new TimedWords(9000, 32_000, "then cut. Good. Very good."));

    assertThat(TimedWords.asSentences(runs, new VoiceActivity(sound)))
        .containsExactly(
            new TimedWords(6400, 12_800, "Clip it, then cut."),
            new TimedWords(25_600, 32_000, "Good. Very good."));
  }

  private int at(int step) {
    return controls.firstTimestamp() + step;
  }
}
