package org.preceptor.store.domain;

import java.util.List;

/** What a file leaves open. */
public sealed interface Ambiguity {
  /** Which encoding its text is in. */
  record OfEncoding() implements Ambiguity {}

  /** Whether its phases' numbers count from 0 or from 1. */
  record OfFirstPhase() implements Ambiguity {}

  /** Which of some cases it means by a video's name. */
  record OfVideo(String name, List<CaseLabel> cases) implements Ambiguity {}
}
