package org.preceptor.inference.nn;

/** Two linear layers with a GELU between them. */
public final class Mlp implements Layer {
  private final Linear first;
  private final Linear second;

  public Mlp(Parameters parameters, int inputs, int hidden, int outputs) {
    this.first = new Linear(parameters.at("fc1"), inputs, hidden);
    this.second = new Linear(parameters.at("fc2"), hidden, outputs);
  }

  @Override
  public Tensor apply(Tensor input) {
    return second.apply(first.apply(input).gelu());
  }
}
