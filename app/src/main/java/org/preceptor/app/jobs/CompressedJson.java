package org.preceptor.app.jobs;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.AtomicFile;

/** Files of the cache, whose loss costs only the time to compute them again. */
final class CompressedJson {
  private static final Logger LOG = System.getLogger(CompressedJson.class.getName());

  private CompressedJson() {}

  /** Empty if the file is missing or damaged. */
  static <T> Optional<T> read(Path path, Class<T> type) {
    try (InputStream file = Files.newInputStream(path);
        InputStream whole = new GZIPInputStream(file)) {
      return Optional.of(JobJson.MAPPER.readValue(whole.readAllBytes(), type));
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** A failure is only logged. */
  static void write(Path path, Object value) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      JobJson.MAPPER.writeValue(new GZIPOutputStream(bytes), value);
      AtomicFile.write(path, bytes.toByteArray());
    } catch (IOException | UncheckedIOException | BadInputException e) {
      LOG.log(Logger.Level.WARNING, "Could not keep an analysis", e);
    }
  }
}
