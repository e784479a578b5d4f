package org.preceptor.inference.nn;

import ai.djl.engine.Engine;
import java.io.File;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.inference.api.RefusedException;

/**
 * Loads the built-in libtorch, or the one in the folder that {@code PYTORCH_LIBRARY_PATH} names.
 */
final class Libtorch {
  private static final Optional<File> FOLDER =
      Optional.ofNullable(System.getenv("PYTORCH_LIBRARY_PATH"))
          .filter(path -> !path.isBlank())
          .map(File::new);

  private Libtorch() {}

  static boolean isCudaBuild() {
    return FOLDER.filter(folder -> holds(folder, "torch_cuda")).isPresent();
  }

  static Engine load() {
    Offline.enforce();
    FOLDER.ifPresent(Libtorch::pointAt);
    try {
      return Engine.getEngine("PyTorch");
    } catch (RuntimeException | LinkageError e) {
      if (FOLDER.isEmpty()) {
        throw e;
      }
      Throwable cause =
          Stream.iterate(e, Objects::nonNull, Throwable::getCause)
              .reduce((outer, inner) -> inner)
              .orElse(e);
      throw unusable(FOLDER.get(), "cannot be loaded (" + cause.getMessage() + ")");
    }
  }

  private static void pointAt(File folder) {
    if (!holds(folder, "torch")) {
      // DJL would take the built-in one without a word.
      throw unusable(folder, "are no longer there");
    }
    // For CUDA, DJL loads a library that needs the driver, which a cluster's login node lacks.
    System.setProperty(
        "PYTORCH_FLAVOR", isCudaBuild() && NvidiaDriver.isInstalled() ? "cu128" : "cpu");
    // DJL loads every library in the folder in no set order, even those that need Python. Kept from
    // that, it loads libtorch's own, and the system finds what those need.
    System.setProperty(
        "PYTORCH_LIBRARY_EXCLUSION", String.join(",", Objects.requireNonNull(folder.list())));
  }

  private static boolean holds(File folder, String library) {
    return new File(folder, System.mapLibraryName(library)).isFile();
  }

  private static RefusedException unusable(File folder, String why) {
    return new RefusedException(
        "The GPU libraries in %s %s. Set the GPU up again (preceptor gpu setup), or choose the CPU."
            .formatted(folder, why));
  }
}
