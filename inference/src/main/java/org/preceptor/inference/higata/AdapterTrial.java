package org.preceptor.inference.higata;

import java.util.List;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** The Hi-GaTA adapter, at the size that SmolLM2-135M takes, for checking a device. */
public final class AdapterTrial implements Layer {
  private static final int WIDTH = 576;

  private final Adapter adapter;
  private final Tensor instruction;

  public AdapterTrial(Parameters weights, int clipWidth) {
    adapter = new Adapter(weights, new Adapter.Config(8, 0, true, true, true), clipWidth, WIDTH);
    instruction = weights.constant("instruction", Init.ONES, 1, 16, WIDTH);
  }

  /** From one video's [clips, clip width] to its prefix. */
  @Override
  public Tensor apply(Tensor clips) {
    return adapter.apply(List.of(clips), instruction);
  }
}
