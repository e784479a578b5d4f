package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/**
 * What a phase model made of one case: its timeline, and its attention in order of time.
 *
 * @param cautions plain sentences on how far to trust it, shown wherever it is
 */
public record PhaseRun(
    Author.Model model, Track track, List<Attention> attention, List<String> cautions) {
  public PhaseRun {
    attention = List.copyOf(attention);
    cautions = List.copyOf(cautions);
  }

  /** A run that needs no caution. */
  public PhaseRun(Author.Model model, Track track, List<Attention> attention) {
    this(model, track, attention, List.of());
  }

  public Optional<Attention> attentionAt(Time time) {
    return attention.stream().filter(each -> each.range().contains(time)).findFirst();
  }

  /** All its cautions as one paragraph that names the model, if it has any. */
  public Optional<String> caution() {
    return cautions.isEmpty()
        ? Optional.empty()
        : Optional.of("About the phases by " + model.name() + ": " + String.join(" ", cautions));
  }
}
