package org.preceptor.inference.backbone;

import java.nio.file.Path;
import java.util.Map;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.weights.Digest;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Safetensors;

/** A trained encoder of one feature a clip. Closing it frees its weights. */
public final class FrozenEncoder implements VideoEncoder, AutoCloseable {
  private final Loaded<ClipNetwork> loaded;
  private final String identity;
  private final Map<String, Object> descriptions;

  /**
   * Takes over the weights.
   *
   * @param configuration names all but the weights that its features depend on
   * @param descriptions the JSON files that it was built from, by name
   */
  FrozenEncoder(
      Loaded<ClipNetwork> loaded, String configuration, Map<String, Object> descriptions) {
    this.descriptions = descriptions;
    this.loaded = loaded;
    this.identity = Digest.of(configuration) + Digest.of(loaded.parameters());
  }

  @Override
  public Sampling sampling() {
    return loaded.network().sampling();
  }

  @Override
  public int span() {
    return loaded.network().frames();
  }

  @Override
  public int width() {
    return loaded.network().width();
  }

  @Override
  public String identity() {
    return identity;
  }

  @Override
  public Tensor encode(Tensor pictures) {
    return loaded.network().network().apply(pictures);
  }

  /** Fills an empty folder with all that {@link ClipEncoders#open} needs, and nothing else. */
  public void saveTo(Path folder) {
    Safetensors.write(folder.resolve(Loaded.FILE), loaded.parameters().all());
    descriptions.forEach((name, json) -> ModelJson.write(folder.resolve(name), json));
  }

  @Override
  public void close() {
    loaded.close();
  }
}
