package org.preceptor.store.domain.history;

import java.util.List;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneMarks;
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

  /** "phases", "comments", "takeovers", "marks" or "assessment". */
  public String noun() {
    Work work = versions.get(0).work();
    if (work instanceof LaneMarks marked) {
      return switch (marked.lane()) {
        case Lane.COMMENTS -> "comments";
        case Lane.OPERATOR -> "takeovers";
        default -> "marks";
      };
    }
    return work instanceof AuthoredTrack ? "phases" : "assessment";
  }
}
