package org.preceptor.inference.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.weights.Safetensors;

/**
 * One stage's checkpoint on the disk. The tensors go into a file of a new name, and then {@code
 * stage-N.json} is replaced by a rename to point at it. So a crash or a full disk at any moment
 * leaves the one before whole.
 */
final class Checkpoints {
  private static final Logger LOG = System.getLogger(Checkpoints.class.getName());
  private static final Duration LONGEST_GAP = Duration.ofMinutes(2);

  /** Training lasts at least this many times as long as the checkpoints that it can do without. */
  private static final int THRIFT = 20;

  private final Optional<Path> folder;
  private final String stem;
  private final StageState state;
  private StageProgress saved = StageProgress.START;
  private long savedAt = System.nanoTime();
  private long nanosToSave;

  Checkpoints(Optional<Path> folder, int stage, StageState state) {
    this.folder = folder;
    this.stem = "stage-" + stage;
    this.state = state;
  }

  /** Puts the stage back as it was last saved, and says where that was. */
  StageProgress restore() {
    if (folder.isPresent() && Files.exists(folder.get().resolve(stem + ".json"))) {
      saved = ModelJson.read(folder.get().resolve(stem + ".json"), StageProgress.class);
      try (Safetensors file = Safetensors.open(folder.get().resolve(tensorFile(saved)))) {
        state.named(saved).forEach((name, tensor) -> read(file, name, tensor));
      }
      state.optimiser().resumeAfter(saved.step());
    }
    return saved;
  }

  /** Saves after a check or a long while, unless saving would take too much of the time. */
  void offer(StageProgress progress, boolean checked) {
    long gap = System.nanoTime() - savedAt;
    if ((checked || gap > LONGEST_GAP.toNanos()) && gap >= THRIFT * nanosToSave) {
      save(progress);
    }
  }

  void save(StageProgress progress) {
    if (folder.isEmpty() || tensorFile(progress).equals(tensorFile(saved))) {
      return;
    }
    long began = System.nanoTime();
    try {
      write(Files.createDirectories(folder.get()), progress);
      saved = progress;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot save to " + folder.get() + ": " + e.getMessage(), e);
    } finally {
      removeAllButSaved(folder.get());
    }
    savedAt = System.nanoTime();
    nanosToSave = savedAt - began;
  }

  private void write(Path into, StageProgress progress) throws IOException {
    Safetensors.write(into.resolve(tensorFile(progress)), state.named(progress));
    Path partial = into.resolve(stem + "-next.json");
    ModelJson.write(partial, progress);
    try (FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
      channel.force(true);
    }
    Files.move(partial, into.resolve(stem + ".json"), StandardCopyOption.ATOMIC_MOVE);
  }

  private void removeAllButSaved(Path from) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(from, stem + "-*")) {
      for (Path file : files) {
        if (!file.endsWith(tensorFile(saved))) {
          Files.delete(file);
        }
      }
    } catch (IOException e) {
      // Windows holds on to a file that was mapped. The next checkpoint tries again.
      LOG.log(Logger.Level.DEBUG, "An old checkpoint stays for now", e);
    }
  }

  private String tensorFile(StageProgress progress) {
    return stem + "-" + (progress.finished() ? "final" : progress.step()) + ".safetensors";
  }

  private static void read(Safetensors file, String name, Tensor into) {
    try (Scope scope = Scope.open()) {
      into.overwrite(file.read(name, into.shape()));
    }
  }
}
