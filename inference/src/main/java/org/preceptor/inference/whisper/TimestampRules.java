package org.preceptor.inference.whisper;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Keeps the decoder to Whisper's form: each run of text lies between two timestamps, in order. */
record TimestampRules(ControlTokens controls) {
  /** Rules out, in place, the tokens that cannot follow those {@code written}. */
  void apply(float[] logits, List<Integer> written) {
    int first = controls.firstTimestamp();
    controls.barred().forEach(token -> bar(logits, token, token + 1));
    bar(logits, controls.end() + 1, first);
    if (written.isEmpty()) {
      bar(logits, 0, first);
      bar(logits, first + controls.latestFirstTimestamp() + 1, logits.length);
      return;
    }
    int count = written.size();
    boolean atTimestamp = controls.isTimestamp(written.get(count - 1));
    boolean closed = atTimestamp && count > 1 && controls.isText(written.get(count - 2));
    if (closed) {
      bar(logits, 0, controls.end());
    } else if (atTimestamp) {
      bar(logits, first, logits.length);
    }
    // The next run may start where the last one ended, but none ends where it started.
    bar(logits, first, Collections.max(written) + (closed ? 0 : 1));
    // The belief that a run ends here is spread over many neighbouring times.
    if (Logits.logSumExp(logits, first, logits.length) > logits[Logits.best(logits, 0, first)]) {
      bar(logits, 0, first);
    }
  }

  private static void bar(float[] logits, int from, int to) {
    Arrays.fill(
        logits,
        Math.min(from, logits.length),
        Math.min(to, logits.length),
        Float.NEGATIVE_INFINITY);
  }
}
