package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.List;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.TextEncoder;

/**
 * What a model knows of its procedure apart from its weights: H^P, H^T and H^U (eq. 1), and how
 * often each phase followed each other. It is saved with the model, so analysis loads no text
 * encoder.
 */
final class ProcedurePrior {
  /** A change that is neither described nor seen counts as this much of one that is. */
  private static final double UNHEARD_OF = 0.02;

  private final ProcedureText procedure;
  private final Tensor embeddings;
  private final Tensor successions;

  ProcedurePrior(Parameters parameters, ProcedureText procedure, int textWidth) {
    int phases = procedure.phases().size();
    this.procedure = procedure;
    this.embeddings =
        parameters.constant("embeddings", Init.ZEROS, texts(procedure).size(), textWidth);
    this.successions = parameters.constant("successions", Init.ONES, phases, phases);
  }

  /** Encodes every description, level by level, as [descriptions, text width]. */
  static Tensor encode(ProcedureText procedure, TextEncoder encoder) {
    Tensor encoded = encoder.encode(texts(procedure));
    // All are about one operation, so what tells them apart is how each differs from their mean.
    return encoded.minus(encoded.mean(0)).normalised().times(Math.sqrt(encoded.size(1)));
  }

  /** Keeps the result of {@link #encode}. */
  void describe(Tensor descriptions) {
    embeddings.overwrite(descriptions);
  }

  /** Forgets the changes that it has counted, and takes each described one as seen once. */
  void expectDescribedChanges() {
    int phases = procedure.phases().size();
    float[] counts = new float[phases * phases];
    Arrays.fill(counts, (float) UNHEARD_OF);
    for (ProcedureText.Transition described : procedure.transitions()) {
      counts[procedure.indexOf(described.from()) * phases + procedure.indexOf(described.to())] += 1;
    }
    successions.overwrite(Tensors.of(counts, phases, phases));
  }

  /** Adds the changes in some cases' labels. */
  void count(List<int[]> labels) {
    int phases = procedure.phases().size();
    float[] counts = successions.toFloats();
    for (int[] one : labels) {
      for (int frame = 1; frame < one.length; frame++) {
        if (one[frame - 1] != one[frame] && Math.min(one[frame - 1], one[frame]) >= 0) {
          counts[one[frame - 1] * phases + one[frame]] += 1;
        }
      }
    }
    successions.overwrite(Tensors.of(counts, phases, phases));
  }

  ProcedureText procedure() {
    return procedure;
  }

  /** One level's descriptions, [descriptions, text width]. */
  Tensor embeddings(Level level) {
    int first =
        Arrays.stream(Level.values())
            .takeWhile(earlier -> earlier != level)
            .mapToInt(earlier -> earlier.names(procedure).size())
            .sum();
    return embeddings.slice(0, first, first + level.names(procedure).size());
  }

  /** The chance that the phase of each row, when it ends, gives way to that of each column. */
  float[][] successions() {
    return successions.dividedBy(successions.sum(1)).toRows();
  }

  private static List<String> texts(ProcedureText procedure) {
    return Arrays.stream(Level.values()).flatMap(level -> level.texts(procedure).stream()).toList();
  }
}
