package org.preceptor.inference.backbone;

import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.weights.Digest;
import org.preceptor.inference.weights.Loaded;

/** A trained encoder of one feature a clip. Closing it frees its weights. */
public final class FrozenEncoder implements VideoEncoder, AutoCloseable {
  private final Loaded<ClipNetwork> loaded;
  private final String identity;

  /** {@code configuration} names all but the weights that its features depend on. */
  FrozenEncoder(Loaded<ClipNetwork> loaded, String configuration) {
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

  @Override
  public void close() {
    loaded.close();
  }
}
