package org.preceptor.inference.text;

import java.util.List;
import java.util.function.Function;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.text.Architecture.Trait;

/** One layer of a {@link Decoder}: attention, then a gated feed-forward network. */
record DecoderBlock(
    Norms attentionNorms,
    DecoderAttention attention,
    Norms mlpNorms,
    Layer activation,
    Projection gateAndUp,
    Projection down) {

  /** What surrounds one of the two residual branches. */
  record Norms(Layer before, Layer after) {
    Tensor around(Layer branch, Tensor tokens) {
      return tokens.plus(after.apply(branch.apply(before.apply(tokens))));
    }
  }

  static DecoderBlock of(
      Parameters parameters, Architecture architecture, int layer, Projection.Maker projections) {
    int width = architecture.width();
    int mlpWidth = architecture.mlpWidth();
    Function<String, Layer> norm = name -> architecture.norm(parameters.at(name + "_layernorm"));
    boolean sandwich = architecture.has(Trait.SANDWICH_NORMS);
    Layer none = tokens -> tokens;
    return new DecoderBlock(
        new Norms(norm.apply("input"), sandwich ? norm.apply("post_attention") : none),
        DecoderAttention.of(projections, architecture, layer),
        sandwich
            ? new Norms(norm.apply("pre_feedforward"), norm.apply("post_feedforward"))
            : new Norms(norm.apply("post_attention"), none),
        architecture.has(Trait.GELU_GATE) ? Tensor::geluTanh : Tensor::silu,
        projections.make(
            width,
            false,
            new Projection.Part("mlp.gate_proj", mlpWidth),
            new Projection.Part("mlp.up_proj", mlpWidth)),
        projections.make(mlpWidth, false, new Projection.Part("mlp.down_proj", width)));
  }

  DecoderBlock adapted(Lora lora) {
    return new DecoderBlock(
        attentionNorms,
        attention.adapted(lora),
        mlpNorms,
        activation,
        lora.beside(gateAndUp),
        lora.beside(down));
  }

  /** Both are [batch, length, width]. */
  Tensor apply(Tensor tokens, Rotary rotary, KeyValueCache.History history) {
    Tensor mixed =
        attentionNorms.around(normal -> attention.apply(normal, rotary, history), tokens);
    return mlpNorms.around(this::feedForward, mixed);
  }

  private Tensor feedForward(Tensor tokens) {
    List<Tensor> both = gateAndUp.apply(tokens);
    return down.apply(activation.apply(both.get(0)).times(both.get(1))).get(0);
  }
}
