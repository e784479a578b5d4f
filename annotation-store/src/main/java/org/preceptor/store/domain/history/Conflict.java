package org.preceptor.store.domain.history;

import java.util.List;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Work;

/**
 * One author's track, assessment or marks, changed in two places with neither knowing of the other.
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

  /** "phases", "marks" or "assessment". */
  public String noun() {
    Work work = versions.get(0).work();
    if (work instanceof AuthoredMarks) {
      return "marks";
    }
    return work instanceof AuthoredTrack ? "phases" : "assessment";
  }
}
