package org.preceptor.app.ui.kit;

import java.util.List;
import java.util.Optional;

/** Something to tell the user without stopping them, a sentence to a line, and any next step. */
public record Notice(Tone tone, List<String> sentences, Optional<Offer> next) {
  /** Good news goes away by itself; a problem stays until it is dismissed. */
  public enum Tone {
    GOOD_NEWS,
    PROBLEM
  }

  public Notice {
    sentences = List.copyOf(sentences);
  }
}
