package org.preceptor.inference.nn;

/** Multi-head attention over [batch, length, width]. As a layer, it is self-attention. */
public final class MultiHeadAttention implements Layer {
  private final Linear query;
  private final Linear key;
  private final Linear value;
  private final Linear output;
  private final int heads;

  public MultiHeadAttention(Parameters parameters, int width, int heads) {
    this(parameters, parameters.at("output"), width, heads);
  }

  /** For published weights that keep the output projection apart from the other three. */
  public MultiHeadAttention(Parameters inputs, Parameters output, int width, int heads) {
    this(
        new Linear(inputs.at("query"), width, width),
        new Linear(inputs.at("key"), width, width),
        new Linear(inputs.at("value"), width, width),
        new Linear(output, width, width),
        heads);
  }

  /** For published weights with other names. */
  public MultiHeadAttention(Linear query, Linear key, Linear value, Linear output, int heads) {
    this.query = query;
    this.key = key;
    this.value = value;
    this.output = output;
    this.heads = heads;
  }

  @Override
  public Tensor apply(Tensor tokens) {
    return apply(tokens, tokens);
  }

  /** Lets {@code tokens} read from {@code context}. */
  public Tensor apply(Tensor tokens, Tensor context) {
    return merge(Heads.attend(split(query, tokens), split(key, context), split(value, context)));
  }

  /** As above, for contexts padded to one length; {@code bias} is [batch, 1, 1, length]. */
  public Tensor apply(Tensor tokens, Tensor context, Tensor bias) {
    return merge(
        Heads.attend(split(query, tokens), split(key, context), split(value, context), bias));
  }

  /**
   * The first half of attention, for showing it: [batch, heads, tokens, context] before softmax.
   */
  public Tensor scores(Tensor tokens, Tensor context) {
    Tensor keys = split(key, context);
    return split(query, tokens).matmul(keys.transpose(2, 3)).times(1 / Math.sqrt(keys.size(-1)));
  }

  /** The second half: reads {@code context} by weights shaped like {@link #scores}. */
  public Tensor read(Tensor weights, Tensor context) {
    return merge(weights.matmul(split(value, context)));
  }

  private Tensor split(Linear projection, Tensor tokens) {
    return Heads.split(projection.apply(tokens), heads);
  }

  private Tensor merge(Tensor attended) {
    return output.apply(Heads.merge(attended));
  }
}
