package org.preceptor.app.report;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;

/** Lines of a user's text that all run the same way. */
record Passage(String text, boolean rightToLeft) {
  /** A line runs as its first letter does, and one with no letter as the line before it. */
  static List<Passage> of(String text) {
    List<Passage> passages = new ArrayList<>();
    for (String line : text.strip().lines().toList()) {
      Passage last = passages.isEmpty() ? null : passages.get(passages.size() - 1);
      int fallback =
          last != null && last.rightToLeft
              ? Bidi.DIRECTION_DEFAULT_RIGHT_TO_LEFT
              : Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT;
      boolean rightToLeft = !new Bidi(line + " ", fallback).baseIsLeftToRight();
      if (last != null && last.rightToLeft == rightToLeft) {
        passages.set(passages.size() - 1, new Passage(last.text + "\n" + line, rightToLeft));
      } else {
        passages.add(new Passage(line, rightToLeft));
      }
    }
    return passages;
  }
}
