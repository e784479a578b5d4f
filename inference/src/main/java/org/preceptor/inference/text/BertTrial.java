package org.preceptor.inference.text;

import java.util.stream.IntStream;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** BERT at MiniLM's size, with a small vocabulary, for checking a device. */
public final class BertTrial {
  public static final int TOKENS = 64;

  private final Bert bert;

  public BertTrial(Parameters weights, int depth) {
    bert = new Bert(weights, new Bert.Config(TOKENS, 384, depth, 12, 1536, TOKENS, 2, 1e-12));
  }

  public Tensor read() {
    return bert.apply(IntStream.range(0, TOKENS).toArray());
  }
}
