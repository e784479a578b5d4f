package org.preceptor.store.api;

import java.util.List;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.benchmark.TestCases;

/** A project's releases. One that has been frozen never changes. */
public interface ReleaseStore {
  /** Oldest first. */
  List<Release.Summary> all();

  /**
   * The release of this name, in any letter case.
   *
   * @throws BadInputException if there is none, or it no longer matches its checksum
   */
  Release require(String name);

  /** Those of every release, both as they were frozen and as they are now. */
  TestCases testCases();

  /** Refuses a name that is taken. */
  Release.Summary freeze(String name, SplitRule rule, List<Release.Member> members);

  /** The names of those that have a case. */
  List<String> holding(CaseId id);

  /** Erases one from the database's files, outside any transaction. */
  void erase(String name);
}
