package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What is known of the frames of a case or clip.
 *
 * @param phases a phase for each frame, or {@link Losses#UNLABELLED}
 * @param units for the units whose presence is recorded, by index: the frames that have them
 */
@SuppressWarnings("ArrayRecordComponent") // One value a frame, and never compared.
record FrameTruth(int[] phases, Map<Integer, BitSet> units) {
  FrameTruth(int[] phases) {
    this(phases, Map.of());
  }

  /** The truth about the given frames, in the given order. */
  FrameTruth at(int[] frames) {
    Map<Integer, BitSet> chosen = new HashMap<>();
    units.forEach(
        (unit, present) -> {
          BitSet kept = new BitSet();
          IntStream.range(0, frames.length).filter(i -> present.get(frames[i])).forEach(kept::set);
          chosen.put(unit, kept);
        });
    return new FrameTruth(Arrays.stream(frames).map(frame -> phases[frame]).toArray(), chosen);
  }
}
