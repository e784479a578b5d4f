package org.preceptor.store.domain.history;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Work;

/**
 * A revision of somebody's work, with all that another copy of the project needs to place it.
 *
 * @param editor who saved it
 * @param begun orders a case's authors by when they began, the same on every computer
 * @param ancestors the revisions that it was made from, and so replaces
 */
public record Version(
    UUID id,
    CaseId caseId,
    Work work,
    Author editor,
    Instant time,
    long begun,
    List<UUID> ancestors) {
  /** Of rival versions, the first in this order is shown until somebody settles them. */
  public static final Comparator<Version> LATEST_FIRST =
      Comparator.comparing(Version::time).thenComparing(Version::id).reversed();

  public Version {
    ancestors = ancestors.stream().distinct().sorted().toList();
    if (ancestors.contains(id) || work.author() instanceof Author.Model) {
      throw new IllegalArgumentException("A version is a person's, and never its own ancestor");
    }
  }

  public Version with(Work changed, Author changedEditor) {
    return new Version(id, caseId, changed, changedEditor, time, begun, ancestors);
  }
}
