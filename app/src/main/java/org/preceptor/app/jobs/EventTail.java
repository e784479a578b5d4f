package org.preceptor.app.jobs;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Follows a file of events that another process is still writing. */
final class EventTail implements Closeable {
  private final InputStream in;

  /** Kept as bytes, since a read can end in the middle of a character as well as of a line. */
  private final ByteArrayOutputStream unfinishedLine = new ByteArrayOutputStream();

  EventTail(Path file) throws IOException {
    this.in = Files.newInputStream(file);
  }

  /** Passes over what an earlier sitting of the job wrote. */
  void skip(long bytes) throws IOException {
    in.skipNBytes(bytes);
  }

  /** The events whose lines have been finished since the last call. */
  List<JobEvent> poll() throws IOException {
    List<JobEvent> events = new ArrayList<>();
    for (byte next : in.readAllBytes()) {
      if (next == '\n') {
        parse(unfinishedLine.toByteArray()).ifPresent(events::add);
        unfinishedLine.reset();
      } else {
        unfinishedLine.write(next);
      }
    }
    return events;
  }

  private static Optional<JobEvent> parse(byte[] line) throws IOException {
    try {
      return Optional.ofNullable(JobJson.MAPPER.readValue(line, JobEvent.class));
    } catch (JsonProcessingException | CharConversionException cutOffByACrash) {
      return Optional.empty();
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
