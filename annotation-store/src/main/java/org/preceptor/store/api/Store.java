package org.preceptor.store.api;

import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * All that a project keeps, by job. It may be used from any thread, and by several processes. Every
 * save is on the disk when it returns, and saving a case, track or assessment unchanged adds
 * nothing.
 */
public interface Store extends AutoCloseable {
  CaseStore cases();

  WorkStore work();

  SignedReportStore signedReports();

  DefinitionStore definitions();

  SettingStore settings();

  TeachingStore teaching();

  AssignmentStore assignments();

  VersionStore versions();

  ReleaseStore releases();

  ImportLog imports();

  Bin bin();

  /**
   * Reads every page, index and reference.
   *
   * @throws DamagedDatabaseException if one is wrong
   */
  void verify();

  /** Copies the database into the backups, outside any transaction, and says where. */
  Path backUp(String reason);

  /** Makes the calling thread's reads and saves within {@code edits} one: all happen, or none. */
  <T> T inTransaction(Supplier<T> edits);

  @Override
  void close();
}
