package org.preceptor.store.api;

import java.util.List;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.history.Conflict;
import org.preceptor.store.domain.history.Version;

/**
 * Exchanges people's work with other copies of the project. What is kept depends only on which
 * versions have been received, and not on their order or on how often.
 */
public interface VersionStore {
  /** What became of a version. */
  enum Arrival {
    /** The project had it, or a later one that was made from it. */
    KNOWN,
    ADDED,
    /** It is kept beside another that differs. */
    CONFLICTING
  }

  /** The versions that nothing has replaced: one for each piece of work, unless it is contested. */
  List<Version> latest(CaseId id);

  /** Whether the project has this version, or a later one that was made from it. */
  boolean knows(Version version);

  /** Refuses work that does not fit its case's procedure or rubric. */
  Arrival receive(Version version);

  /** In the natural order of their cases. */
  List<Conflict> conflicts();

  /** Saves one version as the successor of all its rivals, which stay in the history. */
  void settle(Version kept, Author editor);
}
