package org.preceptor.app.download;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.LongConsumer;

/** Watches a file arrive, and gives up on one that stalls or outgrows its size. */
final class DownloadWatchdog implements Connection.Watch {
  private final Path file;
  private final long mostBytes;
  private final Duration longestSilence;
  private final LongConsumer received;
  private long bytes;
  private long lastHeard = System.nanoTime();

  DownloadWatchdog(Path file, long mostBytes, Duration longestSilence, LongConsumer received) {
    this.file = file;
    this.mostBytes = mostBytes;
    this.longestSilence = longestSilence;
    this.received = received;
  }

  @Override
  public void look() throws IOException {
    long now = file.toFile().length();
    if (now > mostBytes) {
      throw new IOException("a file is larger than it should be");
    }
    if (now != bytes) {
      bytes = now;
      lastHeard = System.nanoTime();
    } else if (System.nanoTime() - lastHeard > longestSilence.toNanos()) {
      throw new IOException("the server stopped sending");
    }
    received.accept(bytes);
  }
}
