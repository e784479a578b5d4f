package org.preceptor.app.ui.review.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A run of words that the rater kept, took out of a draft, or put in. */
record WordChange(Fate fate, String words) {
  /** Chinese and Japanese have no spaces, so there each character counts as a word. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?:[\\p{L}\\p{M}\\p{N}'’&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]]+|\\S)\\s*");

  enum Fate {
    KEPT,
    REMOVED,
    ADDED
  }

  /** Both texts as one, in reading order. A change of spacing alone is no change. */
  static List<WordChange> between(String draft, String edited) {
    List<String> before = words(draft);
    List<String> after = words(edited);
    List<WordChange> changes = new ArrayList<>();
    int done = 0;
    for (AbstractDelta<String> delta : DiffUtils.diff(bare(before), bare(after)).getDeltas()) {
      int from = delta.getSource().getPosition();
      int to = delta.getTarget().getPosition();
      changes.add(run(Fate.KEPT, after, done, to));
      changes.add(run(Fate.REMOVED, before, from, from + delta.getSource().size()));
      done = to + delta.getTarget().size();
      changes.add(run(Fate.ADDED, after, to, done));
    }
    changes.add(run(Fate.KEPT, after, done, after.size()));
    return changes.stream().filter(change -> !change.words.isEmpty()).toList();
  }

  private static WordChange run(Fate fate, List<String> words, int from, int to) {
    return new WordChange(fate, String.join("", words.subList(from, to)));
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  private static List<String> bare(List<String> words) {
    return words.stream().map(String::strip).toList();
  }
}
