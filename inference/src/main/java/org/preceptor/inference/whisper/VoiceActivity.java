package org.preceptor.inference.whisper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import org.preceptor.inference.api.Sound;

/**
 * Where a stretch of sound rises above its own background, as speech does. Steady noise never does,
 * however loud it is. Places are in samples.
 */
final class VoiceActivity {
  private static final int FRAME = Sound.SAMPLES_PER_SECOND / 25;

  /** The background is the level that this share of the frames is under. */
  private static final double BACKGROUND_SHARE = 0.1;

  /** 6 dB, as a ratio of powers. */
  private static final double RISE = 4;

  /** 70 dB under full scale. */
  private static final double FAINTEST = 1e-7;

  /**
   * One-pole filters at about 3 kHz and 250 Hz, between which a voice is, and hum and hiss are not.
   */
  private static final double TREBLE = 0.7;

  private static final double BASS = 0.1;

  /** A stretch with no activity. */
  record Pause(int from, int to) {
    int length() {
      return to - from;
    }

    int distanceTo(int place) {
      return Math.max(0, Math.max(from - place, place - to));
    }
  }

  private final BitSet active = new BitSet();

  VoiceActivity(float[] samples) {
    double[] powers = powers(samples);
    // A muted microphone's zeros say nothing of the room.
    double[] sorted =
        Arrays.stream(powers).filter(power -> power > FAINTEST / 1000).sorted().toArray();
    double background = sorted.length == 0 ? 0 : sorted[(int) (sorted.length * BACKGROUND_SHARE)];
    for (int frame = 0; frame < powers.length; frame++) {
      active.set(frame, powers[frame] > Math.max(FAINTEST, background * RISE));
    }
  }

  /** Where the first activity from this place on is. */
  OptionalInt next(int from) {
    int frame = active.nextSetBit(from / FRAME);
    return frame < 0 ? OptionalInt.empty() : OptionalInt.of(Math.max(from, frame * FRAME));
  }

  /** Where the last activity before this place ends, or 0. */
  int endBefore(int to) {
    return Math.min(to, (active.previousSetBit(Math.floorDiv(to - 1, FRAME)) + 1) * FRAME);
  }

  /** The pauses between two places, in order. */
  List<Pause> pauses(int from, int to) {
    List<Pause> pauses = new ArrayList<>();
    for (int lull = nextLull(from); lull < to; ) {
      int end = Math.min(to, next(lull).orElse(to));
      pauses.add(new Pause(lull, end));
      lull = nextLull(end);
    }
    return pauses;
  }

  private int nextLull(int from) {
    return Math.max(from, active.nextClearBit(from / FRAME) * FRAME);
  }

  /** How many of the samples between two places are active. */
  int amount(int from, int to) {
    return from < to ? active.get(from / FRAME, to / FRAME).cardinality() * FRAME : 0;
  }

  private static double[] powers(float[] samples) {
    double[] powers = new double[samples.length / FRAME];
    double belowTreble = powers.length == 0 ? 0 : samples[0];
    double belowBass = belowTreble;
    for (int i = 0; i < powers.length * FRAME; i++) {
      belowTreble += TREBLE * (samples[i] - belowTreble);
      belowBass += BASS * (samples[i] - belowBass);
      double voice = belowTreble - belowBass;
      powers[i / FRAME] += voice * voice / FRAME;
    }
    return powers;
  }
}
