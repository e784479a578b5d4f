package org.preceptor.store.domain;

import java.util.Map;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/**
 * Tells what one stray key leaves from a rater's judgement, by comparing it with the others' work
 * on the case.
 */
record StrayKeys(CaseWork work) {
  /** With fewer items than this answered by anybody, one answer may be all that was meant. */
  private static final int SEVERAL_ITEMS = 3;

  private static final Time SLACK = Time.ofSeconds(1);

  /**
   * A phase's key labels from the playhead to the end: one segment, where somebody else saw several
   * phases.
   */
  boolean includes(AuthoredTrack marked) {
    Track track = marked.track();
    return track.segments().size() == 1
        && !isChosen(marked)
        && work.tracks().stream()
            .map(AuthoredTrack::track)
            .anyMatch(
                other ->
                    other.durations().size() > 1
                        && !track.end().plus(SLACK).isBefore(other.end().min(work.duration())));
  }

  /** One item's score and nothing else, where somebody else has scored several. */
  boolean includes(Assessment scored) {
    return scored.scores().size() == 1
        && !scored.isSigned()
        && scored.withScores(Map.of(), scored.overall()).isBlank()
        && !work.gaveFeedback(scored.rater())
        && !isChosen(scored)
        && work.assessments().stream().anyMatch(other -> other.scores().size() >= SEVERAL_ITEMS);
  }

  private boolean isChosen(Work piece) {
    return work.chosenRater().filter(piece.author()::is).isPresent();
  }
}
