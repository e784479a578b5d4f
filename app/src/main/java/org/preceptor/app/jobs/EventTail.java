package org.preceptor.app.jobs;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Follows a file of events that another process is still writing. */
final class EventTail implements Closeable {
  private final InputStream in;

  /** Kept as bytes, since a read can end in the middle of a character as well as of a line. */
  private final ByteArrayOutputStream unfinishedLine = new ByteArrayOutputStream();

  EventTail(Path file) throws IOException {
    this.in = Files.newInputStream(file);
  }

  /** The events whose lines have been finished since the last call. */
  List<JobEvent> poll() throws IOException {
    List<JobEvent> events = new ArrayList<>();
    for (byte next : in.readAllBytes()) {
      if (next == '\n') {
        events.add(JobJson.MAPPER.readValue(unfinishedLine.toByteArray(), JobEvent.class));
        unfinishedLine.reset();
      } else {
        unfinishedLine.write(next);
      }
    }
    return events;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
