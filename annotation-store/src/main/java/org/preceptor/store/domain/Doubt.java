package org.preceptor.store.domain;

import java.util.List;

/** What a file leaves open. */
public sealed interface Doubt {
  /** Which encoding its text is in. */
  record OfEncoding() implements Doubt {}

  /** Whether its phases' numbers count from 0 or from 1. */
  record OfFirstPhase() implements Doubt {}

  /** Which of some cases it means by a video's name. */
  record OfVideo(String name, List<CaseLabel> cases) implements Doubt {}
}
