package org.preceptor.store.domain.history;

import java.util.List;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;

/**
 * One author's track or assessment, changed in two places with neither knowing of the other.
 *
 * @param versions two or more that differ, starting with the one that is shown meanwhile
 */
public record Conflict(Case subject, List<Version> versions) {
  public Conflict {
    versions = List.copyOf(versions);
  }

  public Author author() {
    return versions.get(0).work().author();
  }

  /** "phases" or "assessment". */
  public String noun() {
    return versions.get(0).work() instanceof AuthoredTrack ? "phases" : "assessment";
  }
}
