package org.preceptor.store.domain;

import java.util.function.Supplier;

/**
 * All that a project keeps, by job. It may be used from any thread, and by several processes. Every
 * save is on the disk when it returns, and saving a case, track or assessment unchanged adds
 * nothing.
 */
public interface Store extends AutoCloseable {
  CaseStore cases();

  WorkStore work();

  DefinitionStore definitions();

  SettingStore settings();

  /** Makes the calling thread's reads and saves within {@code edits} one: all happen, or none. */
  <T> T inTransaction(Supplier<T> edits);

  @Override
  void close();
}
