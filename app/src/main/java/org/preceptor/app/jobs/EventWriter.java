package org.preceptor.app.jobs;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Appends events to a file, a line each, unbuffered so that a crash loses none. */
public final class EventWriter implements Consumer<JobEvent>, Closeable {
  private final Path file;
  private final OutputStream out;

  EventWriter(Path file) throws IOException {
    this.file = file;
    this.out = Files.newOutputStream(file, CREATE, APPEND);
    if (Files.size(file) > 0) {
      // An earlier sitting may have been cut off in the middle of a line.
      out.write('\n');
    }
  }

  @Override
  public void accept(JobEvent event) {
    try {
      out.write(JobJson.MAPPER.writeValueAsBytes(event));
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + file + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
