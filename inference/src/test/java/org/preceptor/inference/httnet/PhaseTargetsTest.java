package org.preceptor.inference.httnet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.path.Run;

class PhaseTargetsTest {
  private static final int GAP = Losses.UNLABELLED;

  private final PhaseTargets targets =
      new PhaseTargets(
          HttNetTest.PROCEDURE, new FrameTruth(new int[] {0, 0, 0, 1, 1, 1, GAP, GAP, 2, 2}));

  @Test
  void aSegmentsLabelIsItsCommonestLabelledPhase() {
    assertThat(targets.majorities(List.of(new Run(0, 0, 5), new Run(0, 5, 8), new Run(0, 6, 8))))
        .containsExactly(0, 1, GAP);
  }

  @Test
  void theEdgeOfAGapIsNoBoundaryAndBoundariesWeighAsMuchAsTheRest() {
    PhaseTargets.Balanced boundaries = targets.boundaries();
    float yes = 1 / 3f;
    float no = 1 / 5f;

    assertThat(boundaries.targets()).containsExactly(0, 0, 1, 1, 1, 0, 0, 0, 0, 0);
    assertThat(boundaries.weights()).containsExactly(no, no, yes, yes, yes, no, 0, 0, no, no);
  }

  @Test
  void aSegmentIsRelatedToItsPhaseItsTransitionsAndItsUnits() {
    List<Run> segments = List.of(new Run(0, 3, 6), new Run(0, 8, 10));

    assertThat(targets.related(Level.PHASES, segments)).containsExactly(0, 1, 0, 0, 0, 1);
    assertThat(targets.related(Level.TRANSITIONS, segments)).containsExactly(1, 0, 0, 0);
    assertThat(targets.related(Level.UNITS, segments)).containsExactly(0, 1, 0, 0, 1, 0, 1, 0);
  }

  @Test
  void whereAUnitsPresenceIsRecordedThatOverrulesThePhase() {
    // The hook belongs with phase A but shows for a tenth of it; the clip doesn't, but shows
    // longer.
    Map<Integer, BitSet> recorded =
        Map.of(0, BitSet.valueOf(new long[] {0b1}), 1, BitSet.valueOf(new long[] {0b110}));
    PhaseTargets flagged =
        new PhaseTargets(HttNetTest.PROCEDURE, new FrameTruth(new int[10], recorded));

    assertThat(flagged.related(Level.UNITS, List.of(new Run(0, 0, 10))))
        .containsExactly(0, 1, 0, 0);
  }
}
