package org.preceptor.store.exchange.writers;

import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/** One author's phases for one case, on their way out. The track is not empty. */
public record ExportedTrack(Case subject, Author author, Track track) {
  public CaseLabel label() {
    return subject.label();
  }

  /** Says whose they are, and warns of a model's draft or of synthetic data. */
  String origin() {
    return (author instanceof Author.Model ? "Draft phases by the model " : "Phases by ")
        + author.name()
        + (subject.synthetic() ? ", of a synthetic case" : "");
  }

  /** The track at the precision of formats that count in milliseconds. */
  Track toTheMillisecond() {
    return track.withEdges(edge -> new Time((edge.micros() + 500) / 1000 * 1000));
  }
}
