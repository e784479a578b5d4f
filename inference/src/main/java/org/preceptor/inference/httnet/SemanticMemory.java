package org.preceptor.inference.httnet;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.text.TextEncoder;

/**
 * H^P, H^T and H^U (eq. 1): the frozen embeddings of a procedure's descriptions, each level with a
 * learned projection into the model's width. They are saved with the model, so that analysis loads
 * no text encoder.
 */
final class SemanticMemory {
  private record Store(Tensor embeddings, Layer projection) {}

  private final Map<Level, Store> stores = new EnumMap<>(Level.class);

  SemanticMemory(Parameters parameters, ProcedureText procedure, int textWidth, int width) {
    for (Level level : Level.in(procedure)) {
      Parameters own = parameters.at(level.id());
      Tensor embeddings =
          own.constant("embeddings", Init.ZEROS, level.names(procedure).size(), textWidth);
      Layer projection =
          Layer.sequence(
              List.of(
                  new Linear(own.at("projection"), textWidth, width),
                  new LayerNorm(own.at("norm"), width)));
      stores.put(level, new Store(embeddings, projection));
    }
  }

  /** Encodes every description, level by level, as [descriptions, text width]. */
  static Tensor encode(ProcedureText procedure, TextEncoder encoder) {
    Tensor embeddings =
        encoder.encode(
            Level.in(procedure).stream()
                .flatMap(level -> level.texts(procedure).stream())
                .toList());
    // All are about one operation, so what tells them apart is how each differs from their mean.
    return embeddings.minus(embeddings.mean(0)).normalised().times(Math.sqrt(embeddings.size(1)));
  }

  /** Keeps the result of {@link #encode}. */
  void remember(Tensor embeddings) {
    int first = 0;
    for (Store store : stores.values()) {
      int end = first + store.embeddings().size(0);
      store.embeddings().overwrite(embeddings.slice(0, first, end));
      first = end;
    }
  }

  /** Each level that the procedure has, as [descriptions, d]. */
  Map<Level, Tensor> recall() {
    Map<Level, Tensor> recalled = new EnumMap<>(Level.class);
    stores.forEach(
        (level, store) -> recalled.put(level, store.projection().apply(store.embeddings())));
    return recalled;
  }
}
