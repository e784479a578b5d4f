package org.preceptor.inference.whisper;

import static org.preceptor.inference.api.Sound.SAMPLES_PER_SECOND;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.inference.api.Sound;

/**
 * Cuts sound of any length, at its pauses, into passages that fit the network's window. What is
 * silent or steady is passed over, since Whisper would invent words for it.
 */
final class Passages {
  /** The quiet that is kept on each side, for a soft first or last consonant. */
  private static final int MARGIN = SAMPLES_PER_SECOND * 3 / 10;

  /** Whisper's own times are rough, so what follows such a pause is timed afresh. */
  private static final int LONG_PAUSE = SAMPLES_PER_SECOND * 3 / 2;

  /** A click is shorter than any word. */
  static final int SHORTEST_WORD = SAMPLES_PER_SECOND * 3 / 25;

  /**
   * A stretch that may hold speech. Its activity counts from its {@code start} in the whole sound.
   */
  static final class Passage {
    private final long start;
    private final float[] samples;
    private final VoiceActivity activity;

    private Passage(long start, float[] samples, VoiceActivity activity) {
      this.start = start;
      this.samples = samples;
      this.activity = activity;
    }

    float[] samples() {
      return samples;
    }

    VoiceActivity activity() {
      return activity;
    }

    /** When one of its samples comes in the whole sound, to a hundredth of a second. */
    double secondsAt(int sample) {
      return Math.round((start + sample) * 100.0 / SAMPLES_PER_SECOND) / 100.0;
    }
  }

  private final Sound sound;
  private final FloatBuffer window;
  private long windowStart;

  Passages(Sound sound, int windowSamples) {
    this.sound = sound;
    this.window = FloatBuffer.allocate(windowSamples);
  }

  /** The next passage, which stays the next until it has been {@linkplain #skip skipped}. */
  Optional<Passage> peek(Runnable beforeEachWindow) {
    for (sound.read(window); window.position() > 0; sound.read(window)) {
      beforeEachWindow.run();
      float[] samples = Arrays.copyOf(window.array(), window.position());
      VoiceActivity activity = new VoiceActivity(samples);
      OptionalInt onset = activity.next(0);
      if (onset.isEmpty()) {
        skip(window.hasRemaining() ? samples.length : samples.length - MARGIN);
      } else if (onset.getAsInt() > 2 * MARGIN) {
        skip(onset.getAsInt() - MARGIN);
      } else {
        int end = end(activity, onset.getAsInt());
        if (activity.amount(0, end) >= SHORTEST_WORD) {
          return Optional.of(new Passage(windowStart, Arrays.copyOf(samples, end), activity));
        }
        skip(end);
      }
    }
    return Optional.empty();
  }

  /** Moves on by some of the samples of the last passage. */
  void skip(int samples) {
    window.flip().position(samples).compact();
    windowStart += samples;
  }

  /**
   * At the first long pause, or else the end of the sound, or else the best pause late in the
   * window.
   */
  private int end(VoiceActivity activity, int onset) {
    int length = window.position();
    int cut = length;
    int longest = 0;
    for (VoiceActivity.Pause pause : activity.pauses(onset, length)) {
      if (pause.length() >= LONG_PAUSE || (pause.to() == length && window.hasRemaining())) {
        return Math.min(length, pause.from() + MARGIN);
      }
      if (pause.from() > length / 2 && pause.length() > longest) {
        longest = pause.length();
        cut = pause.from() + Math.min(MARGIN, longest / 2);
      }
    }
    return window.hasRemaining() ? length : cut;
  }
}
