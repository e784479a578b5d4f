package org.preceptor.inference.api;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where the language model of a report model lies, if it came from a folder of the user's own. The
 * path is kept in a file of its own, which stays on this machine when the model is exported.
 */
public record LocalLanguage(String folder) {
  /** Its name in a model's folder. */
  public static final String FILE = "local.json";

  /** The language model's folder, if the report model in {@code model} has noted one. */
  public static Optional<Path> of(Path model) {
    Path file = model.resolve(FILE);
    return Files.exists(file)
        ? Optional.of(Path.of(ModelJson.read(file, LocalLanguage.class).folder()))
        : Optional.empty();
  }

  /** Notes it in a report model's folder. */
  public void write(Path model) {
    ModelJson.write(model.resolve(FILE), this);
  }
}
