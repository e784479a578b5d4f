package org.preceptor.inference.backbone;

import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Layer;

/**
 * A network of one feature a clip, as a family's class describes it before its weights are named.
 *
 * @param network as {@link VideoEncoder#encode}
 */
record ClipNetwork(Sampling sampling, int frames, int width, Layer network) {
  /** Hi-GaTA's clips are this long. */
  private static final double SECONDS = 4;

  static ClipNetwork of(VideoEncoder encoder) {
    return new ClipNetwork(encoder.sampling(), encoder.span(), encoder.width(), encoder::encode);
  }

  /** Spreads {@code frames} pictures over a clip. */
  static Sampling spread(int frames, int width, int height) {
    return new Sampling(frames / SECONDS, width, height);
  }
}
