package org.preceptor.app.ui.kit;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A refusal or a note, with its advice on the command line's options turned into the window's. */
public final class WindowWords {
  /** Messages name a next step in words, and then its command or option in brackets. */
  private static final Pattern COMMAND = Pattern.compile(" \\((preceptor |--)[a-z][^)]*\\)");

  private static final Pattern ABOUT_AN_OPTION =
      Pattern.compile("(?<=\\. )[A-Z][^.]*? --([a-z]+)(?: \".*?\")?[^.]*\\.");
  private static final Map<String, String> ADVICE =
      Map.of(
          "label",
          "Match it under Labels, or change what to take.",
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

  /** Without its commands, or any sentence about an option. */
  public static String of(String message) {
    return ABOUT_AN_OPTION
        .matcher(COMMAND.matcher(message).replaceAll(""))
        .replaceAll("")
        .replace(".  ", ". ")
        .strip();
  }

  /** For a sheet that imports or exports, which has a control for each option. */
  public static String onExchange(String message) {
    return ABOUT_AN_OPTION
        .matcher(COMMAND.matcher(message).replaceAll(""))
        .replaceAll(
            match -> Matcher.quoteReplacement(ADVICE.getOrDefault(match.group(1), match.group())));
  }
}
