package org.preceptor.app.workflow.models;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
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
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Pretrained;

/** The models that come with the program. Weights are read from files, so they are unpacked. */
final class Starters {
  private static final String RESOURCES = "/org/preceptor/resources/models/";

  private static final List<String> NAMES =
      List.of("starter-cholecystectomy", "starter-phases", "starter-reports");

  /** A folder in a jar cannot be listed, so these are all the files that a starter may have. */
  private static final List<String> FILES =
      List.of(
          ModelCard.FILE,
          Pretrained.WEIGHTS_FILE,
          "procedure.json",
          "reports.json",
          "checks.json",
          "LICENSE.md");

  private final Path cache;

  Starters(Path cache) {
    this.cache = cache;
  }

  /** Those that this build has: all, but while one is being remade. */
  static List<String> names() {
    return NAMES.stream().filter(name -> has(name, ModelCard.FILE)).toList();
  }

  Optional<SavedModel> named(String name) {
    return names().contains(name)
        ? Optional.of(SavedModel.read(name, unpacked(name), true))
        : Optional.empty();
  }

  /** The one that was made for a procedure. */
  Optional<SavedModel> of(String procedureId, ModelTask kind) {
    return names().stream()
        .filter(name -> isFor(name, procedureId, kind))
        .findFirst()
        .flatMap(this::named);
  }

  /** Read in place, so that a project unpacks no starter that it does not use. */
  private static boolean isFor(String name, String procedureId, ModelTask kind) {
    try (InputStream file = open(name, ModelCard.FILE)) {
      JsonNode card = ModelJson.parse(Path.of(name, ModelCard.FILE), file.readAllBytes());
      return card.path("kind").asText().equals(kind.id())
          && card.at("/validFor/procedure").asText().equals(procedureId);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + name + ": " + e, e);
    }
  }

  /** The folder is named after the card's content, so an update of the program gets a new one. */
  private Path unpacked(String name) {
    List<String> files = FILES.stream().filter(file -> has(name, file)).toList();
    try (InputStream card = open(name, ModelCard.FILE)) {
      Path folder = cache.resolve(name + "-" + UUID.nameUUIDFromBytes(card.readAllBytes()));
      if (!files.stream().map(folder::resolve).allMatch(Files::isRegularFile)) {
        Folders.discard(folder);
        Folders.createWhole(folder, unfinished -> copy(name, files, unfinished));
      }
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot unpack " + name + " into " + cache + ": " + e, e);
    }
  }

  private static void copy(String name, List<String> files, Path folder) throws IOException {
    for (String file : files) {
      try (InputStream content = open(name, file)) {
        Files.copy(content, folder.resolve(file));
      }
    }
  }

  private static boolean has(String name, String file) {
    return Starters.class.getResource(RESOURCES + name + "/" + file) != null;
  }

  private static InputStream open(String name, String file) {
    return requireNonNull(Starters.class.getResourceAsStream(RESOURCES + name + "/" + file), file);
  }
}
