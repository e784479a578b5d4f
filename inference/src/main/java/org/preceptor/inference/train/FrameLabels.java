package org.preceptor.inference.train;

import java.util.Arrays;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.nn.Losses;

/** Turns labelled stretches of time into a label for each sample. */
public final class FrameLabels {
  private FrameLabels() {}

  /** The index of the phase at the moment that each sample shows, or {@link Losses#UNLABELLED}. */
  public static int[] of(TrainingCase labelled, ProcedureText procedure, Rate rate) {
    long duration = labelled.input().durationMicros();
    int[] labels = new int[rate.count(duration)];
    Arrays.fill(labels, Losses.UNLABELLED);
    for (TrainingCase.Span span : labelled.phases()) {
      int phase = procedure.indexOf(span.phase());
      int end = Math.min(labels.length, rate.count(span.endMicros()));
      for (int sample = Math.max(0, rate.count(span.startMicros()) - 1); sample < end; sample++) {
        long shown = Math.min(rate.centreMicros(sample), duration - 1);
        if (span.startMicros() <= shown && shown < span.endMicros()) {
          labels[sample] = phase;
        }
      }
    }
    return labels;
  }

  /** Whether any sample has a phase. */
  public static boolean any(int[] labels) {
    return Arrays.stream(labels).anyMatch(label -> label != Losses.UNLABELLED);
  }
}
