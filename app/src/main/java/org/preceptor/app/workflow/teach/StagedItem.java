package org.preceptor.app.workflow.teach;

import org.preceptor.store.domain.timeline.Time;

/** A step of a lesson, with all that is needed to show it. */
public sealed interface StagedItem permits StagedClip, StagedPair, StagedSlide {
  /** How long it plays. It is zero if cuts leave nothing to show. */
  Time length();
}
