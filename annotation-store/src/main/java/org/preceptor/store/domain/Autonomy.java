package org.preceptor.store.domain;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How much of a case the trainee did for themselves, on the Zwisch scale.
 *
 * @param phases by the phase's id; one that is missing has not been rated
 */
public record Autonomy(Optional<Level> overall, Map<String, Level> phases) {
  public static final Autonomy NONE = new Autonomy(Optional.empty(), Map.of());

  /** From the least autonomy to the most. The anchors are model-written. */
  public enum Level {
    SHOW_AND_TELL(
        "Show and tell", "The supervisor operates and explains, and the trainee assists."),
    ACTIVE_HELP("Active help", "The trainee operates, and the supervisor leads each step."),
    PASSIVE_HELP("Passive help", "The trainee leads, and the supervisor assists as asked."),
    SUPERVISION_ONLY(
        "Supervision only", "The trainee operates unaided, and the supervisor watches.");

    private final String title;
    private final String anchor;

    Level(String title, String anchor) {
      this.title = title;
      this.anchor = anchor;
    }

    public String title() {
      return title;
    }

    public String anchor() {
      return anchor;
    }
  }

  public Autonomy {
    phases = Collections.unmodifiableMap(new TreeMap<>(phases));
  }

  public Autonomy withOverall(Optional<Level> level) {
    return new Autonomy(level, phases);
  }

  public Autonomy withPhase(String phaseId, Optional<Level> level) {
    Map<String, Level> changed = new TreeMap<>(phases);
    changed.compute(phaseId, (id, old) -> level.orElse(null));
    return new Autonomy(overall, changed);
  }
}
