package org.preceptor.app.workflow.teach.redact;

import java.util.Optional;
import java.util.regex.MatchResult;
import org.preceptor.app.workflow.teach.redact.Mention.Verdict;

/** Where a {@link Mention} lies in its text. */
record TextSpan(int start, int end, Verdict verdict, Optional<String> replacement) {
  private static final int AROUND = 30;

  static TextSpan replaced(MatchResult found, int group, String replacement) {
    return new TextSpan(
        found.start(group), found.end(group), Verdict.REPLACED, Optional.of(replacement));
  }

  static TextSpan doubtful(MatchResult found) {
    return new TextSpan(found.start(), found.end(), Verdict.DOUBTFUL, Optional.empty());
  }

  /** Its passage keeps within the sentence, and ends between words. */
  Mention in(String text) {
    String before =
        text.substring(Math.max(0, start - AROUND), start)
            .replaceFirst(start > AROUND ? "(?s)^(?:.*[.!?]\\s|\\S*\\s)" : "(?s)^.*[.!?]\\s", "");
    String after =
        text.substring(end, Math.min(text.length(), end + AROUND))
            .replaceFirst(
                end + AROUND < text.length()
                    ? "(?s)(?<=[.!?])\\s.*|\\s\\S*$"
                    : "(?s)(?<=[.!?])\\s.*",
                "");
    String words = text.substring(start, end);
    return new Mention(verdict, oneLine(words), replacement, oneLine(before + words + after));
  }

  private static String oneLine(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }
}
