package org.preceptor.inference.backbone;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.weights.Digest;

/** A file of something derived from a video, which is either whole or absent. */
record CacheFile(Path path) {
  /** Fills a file. */
  interface Content {
    void writeTo(Path partial) throws IOException;
  }

  static CacheFile of(Path cache, Footage footage, String recipe, String extension) {
    Path video = Footage.folderIn(cache, footage.origin());
    String part = footage.fingerprint().equals(footage.origin()) ? "" : footage.fingerprint();
    return new CacheFile(video.resolve(Digest.of(part + recipe) + extension));
  }

  void write(Content content) {
    try {
      Files.createDirectories(path.getParent());
      Path partial = path.resolveSibling(UUID.randomUUID() + ".partial");
      try {
        content.writeTo(partial);
        Files.move(partial, path, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + path + ": " + e.getMessage(), e);
    }
  }
}
