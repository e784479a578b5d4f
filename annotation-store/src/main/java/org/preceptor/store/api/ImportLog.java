package org.preceptor.store.api;

import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;

/** The imports into a project, so that each can be undone. */
public interface ImportLog {
  /** One import that changed something. Its number is never given to another. */
  record Entry(long number, Instant time, String description) {}

  /**
   * What undoing an import did.
   *
   * @param restored the cases that stay, as they were before it
   * @param removed the cases that it had made
   * @param kept the cases whose imported work has been edited since, and was left as it is
   */
  record Undone(
      Entry entry, List<CaseLabel> restored, List<CaseLabel> removed, List<CaseLabel> kept) {}

  /** Makes the edits one transaction, and logs them as one import if they change anything. */
  <T> T record(String description, Supplier<T> edits);

  /** Those that have not been undone, the latest first. */
  List<Entry> all();

  /**
   * Takes an import back, by revisions of the editor's. A case that it made is removed, unless
   * anything else has been added to it.
   *
   * @param inUse the cases that something outside the store depends on
   * @throws BadInputException if there is no such import
   */
  Undone undo(long number, Author editor, Predicate<Case> inUse);
}
