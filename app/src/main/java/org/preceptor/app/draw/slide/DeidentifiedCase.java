package org.preceptor.app.draw.slide;

import java.util.Optional;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/**
 * All that may be shown of a case to an audience. Slides and shared files are laid out from this
 * alone, so a name that is not here cannot reach them.
 *
 * @param name a pseudonym, unless the user has asked for real names
 * @param track the reference's phases, or else a model's
 * @param draftBy the model whose phases those are, if they are no person's
 * @param run the latest phase model's, for its attention
 */
public record DeidentifiedCase(
    String name,
    boolean synthetic,
    Procedure procedure,
    Time duration,
    Track track,
    Optional<String> draftBy,
    Optional<PhaseRun> run) {
  /** Its name, and whether it is synthetic. */
  public String title() {
    return synthetic ? name + " · synthetic" : name;
  }

  /** What must be said beside its phases when they are a model's. */
  public Optional<String> draftNote() {
    return draftBy.map(model -> "Draft by " + model);
  }

  /** The whole case. */
  public TimeRange whole() {
    return TimeScale.wholeOf(duration.max(track.end()));
  }

  public PhaseLook look(String phase) {
    return PhaseLook.of(procedure, phase);
  }
}
