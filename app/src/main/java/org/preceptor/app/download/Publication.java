package org.preceptor.app.download;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;

/**
 * The files of one repository on the hub, and what its weights must be.
 *
 * @param revision a commit, or a branch
 * @param files apart from any shards, which an index among them lists
 * @param weightsBytes exact if there is a checksum, and otherwise an estimate
 */
record Publication(
    String repository,
    String revision,
    List<String> files,
    long weightsBytes,
    Optional<String> weightsSha256) {
  private static final int MOST_SHARDS = 100;

  static Publication of(Pretrained weights) {
    return new Publication(
        weights.repository(),
        weights.revision(),
        weights.files(),
        weights.weightsBytes(),
        weights.weightsSha256());
  }

  Publication latest() {
    return new Publication(repository, Pretrained.LATEST, files, weightsBytes, weightsSha256);
  }

  /** Its name without its owner. */
  String name() {
    return repository.substring(repository.indexOf('/') + 1);
  }

  /** The configuration, the vocabulary and any index. */
  List<String> smallFiles() {
    return files.stream().filter(file -> !file.equals(Pretrained.WEIGHTS_FILE)).toList();
  }

  /** The one file of weights, or the shards that the index in this folder lists. */
  List<String> weightFiles(Path folder) throws IOException {
    Optional<String> index =
        files.stream().filter(file -> file.endsWith(".index.json")).findFirst();
    if (index.isEmpty()) {
      return List.of(Pretrained.WEIGHTS_FILE);
    }
    List<String> shards =
        json(folder.resolve(index.get()))
            .path("weight_map")
            .valueStream()
            .map(JsonNode::asText)
            .distinct()
            .sorted()
            .toList();
    // The names become paths and addresses, so they must be plain.
    if (shards.isEmpty()
        || shards.size() > MOST_SHARDS
        || !shards.stream().allMatch(name -> name.matches("\\w[\\w.-]{0,99}\\.safetensors"))) {
      throw new IOException(index.get() + " does not list the files of the weights");
    }
    return shards;
  }

  /** Whether a folder has all of its files, with weights of the right size. */
  boolean isIn(Path folder) {
    try {
      long bytes = 0;
      for (String file : weightFiles(folder)) {
        bytes += Files.size(folder.resolve(file));
      }
      return Math.abs(bytes - weightsBytes) <= leeway()
          && files.stream().map(folder::resolve).allMatch(Files::isRegularFile);
    } catch (IOException missingOrDamaged) {
      return false;
    }
  }

  /** The most that the weights may come to. */
  long mostBytes() {
    return weightsBytes + leeway();
  }

  private static JsonNode json(Path file) throws IOException {
    try {
      return ModelJson.tree(file);
    } catch (RefusedException e) {
      throw new IOException(file.getFileName() + " is damaged", e);
    }
  }

  private long leeway() {
    return weightsSha256.isPresent() ? 0 : weightsBytes / 10;
  }
}
