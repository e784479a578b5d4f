package org.preceptor.inference.whisper;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.inference.api.Sound;
import org.preceptor.inference.whisper.Passages.Passage;

/** Words, and where they are among a passage's samples. */
record TimedWords(int from, int to, String text) {
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!。？！]\\p{Pf}?[\"']?$");

  private static final Pattern NEXT_SENTENCE = Pattern.compile("(?<=[.?!]) (?=\\p{Lu})");
  private static final int SHORTEST_PAUSE = Sound.SAMPLES_PER_SECOND / 5;

  /** How far a sentence may end from where its share of the letters would put it. */
  private static final int LEEWAY = Sound.SAMPLES_PER_SECOND * 3 / 2;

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

  /** Whisper ends a run in the middle of a sentence as readily as after five of them. */
  static List<TimedWords> asSentences(List<TimedWords> runs, VoiceActivity activity) {
    Deque<TimedWords> whole = new ArrayDeque<>();
    for (TimedWords run : runs) {
      if (whole.isEmpty() || SENTENCE_END.matcher(whole.getLast().text).find()) {
        whole.add(run);
      } else {
        TimedWords begun = whole.removeLast();
        whole.add(new TimedWords(begun.from, run.to, begun.text + " " + run.text));
      }
    }
    return whole.stream().flatMap(run -> run.split(activity)).toList();
  }

  /** Parts its sentences wherever a pause shows when one ends. */
  private Stream<TimedWords> split(VoiceActivity activity) {
    for (Matcher gap = NEXT_SENTENCE.matcher(text); gap.find(); ) {
      int expected = from + (int) ((long) (to - from) * gap.start() / text.length());
      Optional<VoiceActivity.Pause> pause =
          activity.pauses(from, to).stream()
              .filter(
                  each ->
                      each.length() >= SHORTEST_PAUSE
                          && each.to() < to
                          && each.distanceTo(expected) <= LEEWAY)
              .max(
                  Comparator.comparingLong(
                      each -> (long) each.length() * (LEEWAY - each.distanceTo(expected))));
      if (pause.isPresent()) {
        return Stream.concat(
            Stream.of(new TimedWords(from, pause.get().from(), text.substring(0, gap.start()))),
            new TimedWords(pause.get().to(), to, text.substring(gap.end())).split(activity));
      }
    }
    return Stream.of(this);
  }
}
