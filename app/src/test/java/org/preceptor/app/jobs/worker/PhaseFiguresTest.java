package org.preceptor.app.jobs.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.preceptor.app.jobs.CaseLabels;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.ModelReadiness;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sightings;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.UnitLabels;

class PhaseFiguresTest {
  private static final long SECOND = 1_000_000;
  private static final ProcedureText PROCEDURE =
      new ProcedureText(
          List.of(new ProcedureText.Phase("A", ""), new ProcedureText.Phase("B", "")),
          List.of(),
          List.of(new ProcedureText.Unit("hook", "", List.of())));

  /** Of ten seconds, B starts at 5 in the known case and at 8 in the one left out. */
  private static final List<Job.Example> KNOWN = List.of(example(5));

  private static final Job.Example LEFT_OUT = example(8);

  private final PhaseFigures figures = new PhaseFigures(PROCEDURE);

  @Test
  void theGuessIsTheClockAndNotTheCommonestPhase() {
    figures.addGuess(KNOWN, LEFT_OUT);

    // Wrong from 5 to 8 s; the Jaccard indices are 5/8 and 2/5.
    assertThat(figures.figures())
        .containsEntry("guessedAccuracy", 70.0)
        .containsEntry("guessedJaccard", 51.25);
  }

  @Test
  void aLookupFromThePhaseDoesNoBetterThanItsControl() {
    figures.addUnits(KNOWN, LEFT_OUT, sightings(second -> second < 8 ? 0.6 : 0));

    assertThat(figures.figures())
        .containsEntry(ModelReadiness.UNIT_PRECISION, 3 / 8.0)
        .containsEntry(ModelReadiness.GUESSED_UNIT_PRECISION, 3 / 8.0);
  }

  @Test
  void seeingTheUnitBeatsIt() {
    figures.addUnits(KNOWN, LEFT_OUT, sightings(second -> second < 3 ? 0.9 : 0.1));

    assertThat(figures.figures()).containsEntry(ModelReadiness.UNIT_PRECISION, 1.0);
  }

  private static Sightings sightings(IntToDoubleFunction probability) {
    float[] values = new float[10 * Sightings.FIELDS];
    for (int second = 0; second < 10; second++) {
      values[second * Sightings.FIELDS] = (float) probability.applyAsDouble(second);
    }
    return new Sightings(new Rate(1), List.of("hook"), values);
  }

  /** The hook is in view for the first three seconds. */
  private static Job.Example example(int change) {
    return new Job.Example(
        new CaseLabels("case", 10 * SECOND),
        List.of(
            new TrainingCase.Span("A", 0, change * SECOND),
            new TrainingCase.Span("B", change * SECOND, 10 * SECOND)),
        List.of(
            new UnitLabels(
                "hook",
                List.of(new UnitLabels.Stretch(0, 10 * SECOND)),
                List.of(new UnitLabels.Stretch(0, 3 * SECOND)),
                List.of())),
        Optional.empty());
  }
}
