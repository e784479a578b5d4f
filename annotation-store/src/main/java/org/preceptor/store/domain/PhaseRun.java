package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;

/** What a phase model made of one case: its timeline, and its attention in order of time. */
public record PhaseRun(Author.Model model, Track track, List<Attention> attention) {
  public PhaseRun {
    attention = List.copyOf(attention);
  }

  public Optional<Attention> attentionAt(Time time) {
    return attention.stream().filter(each -> each.range().contains(time)).findFirst();
  }
}
