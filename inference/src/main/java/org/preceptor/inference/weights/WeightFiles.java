package org.preceptor.inference.weights;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** The weights in a model's folder: one safetensors file, or the shards that an index lists. */
public final class WeightFiles implements Parameters.Source, AutoCloseable {
  private static final Pattern SHARD = Pattern.compile("[\\w.-]+\\.safetensors");

  private static final int MOST_SHARDS = 100;

  private final Path listing;
  private final List<Safetensors> files = new ArrayList<>();

  private WeightFiles(Path listing) {
    this.listing = listing;
  }

  /** Opens the files and reads their tables of contents, but no weights. */
  public static WeightFiles open(Path folder) {
    Path single = folder.resolve(Pretrained.WEIGHTS_FILE);
    Path index = folder.resolve(Pretrained.INDEX_FILE);
    boolean sharded = Files.exists(index) && !Files.exists(single);
    WeightFiles weights = new WeightFiles(sharded ? index : single);
    try {
      for (Path file : sharded ? shards(index) : List.of(single)) {
        weights.files.add(Safetensors.open(file));
      }
      return weights;
    } catch (RuntimeException e) {
      weights.close();
      throw e;
    }
  }

  public boolean has(String name) {
    return files.stream().anyMatch(file -> file.has(name));
  }

  /** The shape of the tensor stored under a name. */
  public int[] shape(String name) {
    return holding(name).shape(name);
  }

  @Override
  public Tensor read(String name, int[] shape) {
    return holding(name).read(name, shape);
  }

  /** Reads only the first {@code rows} of a stored matrix. */
  public Tensor readRows(String name, int[] shape, int rows) {
    return holding(name).readRows(name, shape, rows);
  }

  @Override
  public void close() {
    files.forEach(Safetensors::close);
  }

  private Safetensors holding(String name) {
    return files.stream()
        .filter(file -> file.has(name))
        .findFirst()
        .orElseThrow(
            () ->
                new RefusedException(
                    "%s cannot be used: it has no tensor named \"%s\".".formatted(listing, name)));
  }

  private static List<Path> shards(Path index) {
    List<String> names =
        ModelJson.tree(index)
            .path("weight_map")
            .valueStream()
            .map(JsonNode::asText)
            .distinct()
            .toList();
    if (names.size() > MOST_SHARDS) {
      throw new RefusedException(
          "%s lists more than the limit of %d files.".formatted(index, MOST_SHARDS));
    }
    for (String name : names) {
      if (!SHARD.matcher(name).matches()) {
        throw new RefusedException(
            "%s cannot be used: \"%s\" is not a safetensors file in its folder."
                .formatted(index, name));
      }
    }
    return names.stream().map(index::resolveSibling).toList();
  }
}
