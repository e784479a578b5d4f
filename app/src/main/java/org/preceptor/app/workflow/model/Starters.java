package org.preceptor.app.workflow.model;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.preceptor.app.files.Folders;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelKind;

/** The models that come with the program. Weights are read from files, so they are unpacked. */
final class Starters {
  private static final String RESOURCES = "/org/preceptor/resources/models/";

  private final Path cache;

  Starters(Path cache) {
    this.cache = cache;
  }

  static String name(ModelKind kind) {
    return "starter-" + kind.id();
  }

  /** The kinds that this build has a starter for: all, but while the starters are being remade. */
  static List<ModelKind> kinds() {
    return ModelKind.analysing().stream()
        .filter(kind -> Starters.class.getResource(resource(kind, ModelCard.FILE)) != null)
        .toList();
  }

  Optional<SavedModel> of(ModelKind kind) {
    return kinds().contains(kind)
        ? Optional.of(SavedModel.read(name(kind), unpacked(kind), true))
        : Optional.empty();
  }

  /** The folder is named after the card's content, so an update of the program gets a new one. */
  private Path unpacked(ModelKind kind) {
    try (InputStream card = open(kind, ModelCard.FILE)) {
      Path folder = cache.resolve(name(kind) + "-" + UUID.nameUUIDFromBytes(card.readAllBytes()));
      if (!files(kind).stream().map(folder::resolve).allMatch(Files::isRegularFile)) {
        Folders.discard(folder);
        Folders.createWhole(folder, unfinished -> copy(kind, unfinished));
      }
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot unpack " + name(kind) + " into " + cache + ": " + e, e);
    }
  }

  private static void copy(ModelKind kind, Path folder) throws IOException {
    for (String file : files(kind)) {
      try (InputStream content = open(kind, file)) {
        Files.copy(content, folder.resolve(file));
      }
    }
  }

  private static List<String> files(ModelKind kind) {
    return kind == ModelKind.PHASES
        ? List.of(ModelCard.FILE, "model.safetensors", "procedure.json")
        : List.of(ModelCard.FILE, "model.safetensors", "reports.json", "checks.json");
  }

  private static InputStream open(ModelKind kind, String file) throws IOException {
    InputStream content = Starters.class.getResourceAsStream(resource(kind, file));
    if (content == null) {
      throw new FileNotFoundException(resource(kind, file));
    }
    return content;
  }

  private static String resource(ModelKind kind, String file) {
    return RESOURCES + name(kind) + "/" + file;
  }
}
