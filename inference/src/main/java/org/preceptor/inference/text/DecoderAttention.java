package org.preceptor.inference.text;

import java.util.List;
import org.preceptor.inference.nn.Heads;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Causal grouped-query attention with rotary positions, in the given layer of a decoder. */
record DecoderAttention(
    Architecture architecture, int layer, Projection queryKeyValue, Projection output) {

  static DecoderAttention of(Projection.Maker projections, Architecture architecture, int layer) {
    int width = architecture.width();
    int queryWidth = architecture.heads() * architecture.headWidth();
    int keyWidth = architecture.keyHeads() * architecture.headWidth();
    boolean biased = architecture.has(Architecture.Trait.BIASED_QUERY_KEY_VALUE);
    return new DecoderAttention(
        architecture,
        layer,
        projections.make(
            width,
            biased,
            new Projection.Part("self_attn.q_proj", queryWidth),
            new Projection.Part("self_attn.k_proj", keyWidth),
            new Projection.Part("self_attn.v_proj", keyWidth)),
        projections.make(queryWidth, false, new Projection.Part("self_attn.o_proj", width)));
  }

  DecoderAttention adapted(Lora lora) {
    return new DecoderAttention(
        architecture, layer, lora.beside(queryKeyValue), lora.beside(output));
  }

  /** Both are [batch, length, width]. */
  Tensor apply(Tensor tokens, Rotary rotary, KeyValueCache.History history) {
    List<Tensor> all = queryKeyValue.apply(tokens);
    Tensor queries = rotary.turn(Heads.split(all.get(0), architecture.heads()));
    KeyValueCache.Entries seen =
        history.append(
            rotary.turn(Heads.split(all.get(1), architecture.keyHeads())),
            Heads.split(all.get(2), architecture.keyHeads()));
    Tensor attended =
        architecture
            .limits()
            .map(limits -> limited(queries, seen, limits))
            .orElseGet(() -> fused(queries, seen));
    return output.apply(Heads.merge(attended)).get(0);
  }

  private static Tensor fused(Tensor queries, KeyValueCache.Entries seen) {

    if (queries.size(2) > 1) {
      return Heads.attendCausally(queries, seen.keys(), seen.values());
    }
    // A lone new token sees all that is cached; a causal mask would leave it only the first.
    // The heads that share a key head stand as its queries, so that no key is copied for them.
    Tensor grouped = queries.reshape(queries.size(0), seen.keys().size(1), -1, queries.size(3));
    return Heads.attend(grouped, seen.keys(), seen.values()).reshape(queries.shape());
  }

  /** Spelt out, since the fused kernel cannot cap its scores. */
  private Tensor limited(Tensor queries, KeyValueCache.Entries seen, Architecture.Limits limits) {
    int batch = queries.size(0);
    int length = queries.size(2);
    int keyHeads = architecture.keyHeads();
    int headWidth = architecture.headWidth();
    Tensor keys = seen.keys().reshape(batch, keyHeads, 1, -1, headWidth);
    Tensor scores =
        queries
            .reshape(batch, keyHeads, -1, length, headWidth)
            .matmul(keys.transpose(3, 4))
            .times(limits.queryScale());
    int window = layer % 2 == 0 ? limits.window() : Integer.MAX_VALUE;
    return Architecture.capped(scores, limits.scoreCap())
        .plus(mask(length, keys.size(3), window))
        .softmax()
        .matmul(seen.values().reshape(keys.shape()))
        .reshape(queries.shape());
  }

  /** The bias by which each of the last {@code length} tokens sees only its recent past. */
  private static Tensor mask(int length, int seen, int window) {
    float[] bias = new float[length * seen];
    for (int row = 0; row < length; row++) {
      for (int column = 0; column < seen; column++) {
        int age = seen - length + row - column;
        bias[row * seen + column] = age >= 0 && age < window ? 0 : Heads.HIDDEN;
      }
    }
    return Tensors.of(bias, length, seen);
  }
}
