package org.preceptor.inference.whisper;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.inference.whisper.Passages.Passage;

/** Words, and where they are among a passage's samples. */
record TimedWords(int from, int to, String text) {
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!。？！]\\p{Pf}?[\"']?$");

  /**
   * The runs of text between timestamps. Whisper's times take in the silence around the words, and
   * so are drawn in to the activity. Words for which there is none are invented, and are left out.
   */
  static List<TimedWords> in(
      Passage passage,
      List<Integer> tokens,
      ControlTokens controls,
      Function<List<Integer>, String> spelling) {
    VoiceActivity activity = passage.activity();
    int length = passage.samples().length;
    int end = controls.firstTimestamp() + length / WhisperConfig.SAMPLES_PER_POSITION;
    List<TimedWords> runs = new ArrayList<>();
    List<Integer> words = new ArrayList<>();
    int from = 0;
    for (int token : Stream.concat(tokens.stream(), Stream.of(end)).toList()) {
      if (controls.isText(token)) {
        words.add(token);
        continue;
      }
      int to =
          Math.min(
              length, (token - controls.firstTimestamp()) * WhisperConfig.SAMPLES_PER_POSITION);
      String text = spelling.apply(words).strip();
      if (text.codePoints().anyMatch(Character::isLetterOrDigit)
          && activity.amount(from, to) >= Passages.SHORTEST_WORD) {
        runs.add(new TimedWords(activity.next(from).orElseThrow(), activity.endBefore(to), text));
      }
      words.clear();
      from = to;
    }
    return runs;
  }

  /** Joins each run that stops in the middle of a sentence to the next. */
  static List<TimedWords> asSentences(List<TimedWords> runs) {
    Deque<TimedWords> whole = new ArrayDeque<>();
    for (TimedWords run : runs) {
      if (whole.isEmpty() || SENTENCE_END.matcher(whole.getLast().text).find()) {
        whole.add(run);
      } else {
        TimedWords begun = whole.removeLast();
        whole.add(new TimedWords(begun.from, run.to, begun.text + " " + run.text));
      }
    }
    return List.copyOf(whole);
  }
}
