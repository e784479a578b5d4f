package org.preceptor.app.drill;

import static org.preceptor.app.drill.Fault.DROPS;
import static org.preceptor.app.drill.Fault.HESITATION;
import static org.preceptor.app.drill.Fault.IDLE_HAND;
import static org.preceptor.app.drill.Fault.ROUGHNESS;
import static org.preceptor.app.drill.Fault.TREMOR;
import static org.preceptor.app.drill.Fault.WANDERING;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.preceptor.store.domain.Score;

/** OSATS scores for what happened. Each item is the mean severity of the faults that bear on it. */
final class Scoring {
  private static final int BEST = 5;

  /** Each severity that is reached costs a point. They split trainees into about equal fifths. */
  private static final double[] THRESHOLDS = {0.13, 0.33, 0.56, 0.79};

  private Scoring() {}

  static Map<String, Score> items(Conduct conduct) {
    Map<String, Score> scores = new LinkedHashMap<>();
    scores.put("Respect for tissue", Score.of(points(conduct, ROUGHNESS)));
    scores.put("Time and motion", Score.of(points(conduct, WANDERING)));
    scores.put("Instrument handling", Score.of(points(conduct, TREMOR)));
    scores.put("Knowledge of instruments", Score.of(points(conduct, DROPS, TREMOR)));
    // A box trainer has no assistant, so the other hand stands in for one.
    scores.put("Use of assistants", Score.of(points(conduct, IDLE_HAND)));
    scores.put("Flow of operation", Score.of(points(conduct, HESITATION)));
    scores.put("Knowledge of procedure", Score.of(points(conduct, HESITATION, WANDERING)));
    return scores;
  }

  static int overall(Conduct conduct) {
    return points(conduct, Fault.values());
  }

  private static int points(Conduct conduct, Fault... faults) {
    double severity = Arrays.stream(faults).mapToDouble(conduct::severity).sum() / faults.length;
    return BEST - (int) Arrays.stream(THRESHOLDS).filter(limit -> severity >= limit).count();
  }
}
