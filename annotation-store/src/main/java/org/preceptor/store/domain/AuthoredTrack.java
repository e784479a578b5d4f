package org.preceptor.store.domain;

import java.util.Optional;
import org.preceptor.store.domain.timeline.Track;

/**
 * One author's phases for one case.
 *
 * @param begunFrom the model whose phases the author last adopted, in whole or in part. Such a
 *     track is not independent of that model.
 */
public record AuthoredTrack(Author author, Track track, Optional<Author.Model> begunFrom)
    implements Work {
  /** A track that owes nothing to a model. */
  public AuthoredTrack(Author author, Track track) {
    this(author, track, Optional.empty());
  }

  public AuthoredTrack withTrack(Track edited) {
    return new AuthoredTrack(author, edited, begunFrom);
  }
}
