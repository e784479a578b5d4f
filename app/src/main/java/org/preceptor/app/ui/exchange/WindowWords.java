package org.preceptor.app.ui.exchange;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A refusal or a note, with its advice on the command line's options turned into the window's. */
final class WindowWords {
  private static final Pattern ABOUT_AN_OPTION =
      Pattern.compile("(?<=\\. )[A-Z][^.]*? --([a-z]+)(?: \".*?\")?[^.]*\\.");
  private static final Map<String, String> ADVICE =
      Map.of(
          "label",
          "Match it under Labels, or choose another procedure.",
          "column",
          "Say under Columns what the other headings mean.",
          "tier",
          "Tick the one to take.",
          "fps",
          "Check Frames a second.",
          "rater",
          "Match a column to the rater, or name one above.",
          "rubric",
          "Choose that rubric above.",
          "case",
          "Check Case above.",
          "encoding",
          "Or choose its encoding under Questions.",
          "first",
          "Choose under Questions.",
          "video",
          "Say under Questions which case it is.");

  private WindowWords() {}

  static String of(String message) {
    return ABOUT_AN_OPTION
        .matcher(message)
        .replaceAll(
            match -> Matcher.quoteReplacement(ADVICE.getOrDefault(match.group(1), match.group())));
  }
}
