package org.preceptor.inference.text;

import org.preceptor.inference.nn.Heads;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.RmsNorm;
import org.preceptor.inference.nn.Tensor;

/** One layer of {@link Qwen2}: grouped-query attention, then a gated feed-forward network. */
final class Qwen2Block {
  private final Qwen2.Config config;
  private final RmsNorm attentionNorm;
  private final Layer query;
  private final Layer key;
  private final Layer value;
  private final Layer output;
  private final RmsNorm mlpNorm;
  private final Layer gate;
  private final Layer up;
  private final Layer down;

  Qwen2Block(Parameters parameters, Qwen2.Config config, Lora lora) {
    int width = config.width();
    int keyWidth = config.keyHeads() * config.headWidth();
    Projections projections = new Projections(parameters, lora);
    this.config = config;
    this.attentionNorm = new RmsNorm(parameters.at("input_layernorm"), width, config.epsilon());
    this.query = projections.biased("self_attn.q_proj", width, width);
    this.key = projections.biased("self_attn.k_proj", width, keyWidth);
    this.value = projections.biased("self_attn.v_proj", width, keyWidth);
    this.output = projections.plain("self_attn.o_proj", width, width);
    this.mlpNorm = new RmsNorm(parameters.at("post_attention_layernorm"), width, config.epsilon());
    this.gate = projections.plain("mlp.gate_proj", width, config.mlpWidth());
    this.up = projections.plain("mlp.up_proj", width, config.mlpWidth());
    this.down = projections.plain("mlp.down_proj", config.mlpWidth(), width);
  }

  /** Both are [batch, length, width]. */
  Tensor apply(Tensor tokens, Rotary rotary, KeyValueCache.History history) {
    Tensor mixed = tokens.plus(attend(attentionNorm.apply(tokens), rotary, history));
    Tensor normal = mlpNorm.apply(mixed);
    return mixed.plus(down.apply(gate.apply(normal).silu().times(up.apply(normal))));
  }

  private Tensor attend(Tensor tokens, Rotary rotary, KeyValueCache.History history) {
    Tensor queries = rotary.turn(Heads.split(query.apply(tokens), config.heads()));
    KeyValueCache.Entries seen =
        history.append(
            rotary.turn(Heads.split(key.apply(tokens), config.keyHeads())),
            Heads.split(value.apply(tokens), config.keyHeads()));
    // A lone new token may see all that is cached; a causal mask would leave it only the first.
    Tensor attended =
        tokens.size(1) == 1
            ? Heads.attend(queries, seen.keys(), seen.values())
            : Heads.attendCausally(queries, seen.keys(), seen.values());
    return output.apply(Heads.merge(attended));
  }

  private record Projections(Parameters parameters, Lora lora) {
    Layer biased(String name, int inputs, int outputs) {
      return lora.at(name)
          .beside(new Linear(parameters.at(name), inputs, outputs), inputs, outputs);
    }

    Layer plain(String name, int inputs, int outputs) {
      Linear base = Linear.withoutBias(parameters.at(name), inputs, outputs);
      return lora.at(name).beside(base, inputs, outputs);
    }
  }
}
