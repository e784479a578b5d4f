package org.preceptor.app.jobs;

import java.io.IOException;
import java.lang.System.Logger;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A lock on a file, which the system lifts when its process ends, however that happens. */
public final class ProcessLock implements AutoCloseable {
  private static final Logger LOG = System.getLogger(ProcessLock.class.getName());

  /**
   * Closing any channel on a file lifts all this process's locks on it, so these are not opened.
   */
  private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

  private static final long POLL_MILLIS = 100;

  private final Path file;
  private final FileChannel channel;

  private ProcessLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Empty if someone else has it. */
  public static Optional<ProcessLock> attempt(Path lock) throws IOException {
    Path file =
        lock.getParent() == null ? lock : lock.getParent().toRealPath().resolve(lock.getFileName());
    if (!OURS.add(file)) {
      return Optional.empty();
    }
    ProcessLock claim;
    try {
      claim =
          new ProcessLock(
              file, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
    } catch (IOException e) {
      OURS.remove(file);
      throw e;
    }
    if (claim.lock()) {
      return Optional.of(claim);
    }
    claim.close();
    return Optional.empty();
  }

  /** Waits until it is free. */
  static ProcessLock await(Path lock, Cancellation cancellation) throws IOException {
    Optional<ProcessLock> claim = attempt(lock);
    while (claim.isEmpty()) {
      cancellation.check();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
      claim = attempt(lock);
    }
    return claim.get();
  }

  private boolean lock() {
    try {
      return channel.tryLock() != null;
    } catch (IOException e) {
      // Some clusters' file systems have no locks, which is no reason not to train there.
      LOG.log(Logger.Level.WARNING, "Cannot lock " + file, e);
      return true;
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      LOG.log(Logger.Level.WARNING, "Cannot unlock " + file, e);
    } finally {
      OURS.remove(file);
    }
  }
}
