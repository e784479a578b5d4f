package org.preceptor.app.workflow.teach.redact;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what can identify somebody by its form alone, whomever the project knows. */
final class Identifiers {
  /** Stands for a name that is not known to be any one person's. */
  static final String SOMEBODY = "[name]";

  private static final Pattern PATH =
      Pattern.compile(
          "(?<![^\\s(\"'])(?:file:|[A-Za-z]:[\\\\/]|\\\\\\\\|~?/[^\\s/]+/)(?:[^\\n"
              + "]*?\\.\\p{Alnum}{2,4}\\b(?![\\\\/])|\\S*)");
  private static final Pattern RECORD_NUMBER =
      Pattern.compile(
          "(?i)\\b(?:MRN|NHS|CHI|URN|(?:hospital|record|patient|chart|accession)(?="
              + " ?(?:no\\b|number|id\\b|#)))(?: ?(?:no\\b|number|id\\b))?["
              + " .:#]{0,3}([a-z]{0,3}-?\\d{2,12}(?:[ /-]?\\d{2,12}){1,4}[a-z]?)\\b");
  private static final Pattern TITLED =
      Pattern.compile(
          "\\b(?:Dr|Mrs?|Ms|Mx|(?<!Near )Miss|Prof)\\.? (?:\\p{Lu}\\. ?){0,3}+"
              + "(\\p{Lu}(?:'\\p{Lu})?\\p{L}+(?:[ -]\\p{Lu}\\p{Ll}+){0,2})");
  private static final String MONTH =
      "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May|MAY)|june?|july?|aug(?:ust)?"
          + "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
  private static final String DAY = "\\d{1,2}(?:st|nd|rd|th)?";
  private static final Pattern DATE =
      Pattern.compile(
          "(?i)\\b(?:\\d{4}([./-])\\d{1,2}\\1\\d{1,2}|\\d{1,2}([./-])\\d{1,2}\\2(?:\\d{4}|\\d{2})"
              + ("|" + DAY + "[ -]?(?:of )?" + MONTH + "(?:,?[ -]?\\d{4})?")
              + ("|" + MONTH + "\\.? (?:\\d{4}|" + DAY + "(?:,? \\d{4})?))\\b"));
  private static final Pattern LONG_NUMBER =
      Pattern.compile("(?<!\\d[.,]?)(?:\\d{6,}|\\d{3}[ -]\\d{3}[ -]\\d{4}(?!\\d))");

  private Identifiers() {}

  static Stream<TextSpan> paths(String text) {
    return PATH.matcher(text).results().map(found -> TextSpan.replaced(found, 0, "[file]"));
  }

  /** Record numbers and titled names, which are replaced, then dates and other long numbers. */
  static Stream<TextSpan> others(String text) {
    return Stream.of(
            RECORD_NUMBER
                .matcher(text)
                .results()
                .map(found -> TextSpan.replaced(found, 1, "[number]")),
            TITLED.matcher(text).results().map(found -> TextSpan.replaced(found, 1, SOMEBODY)),
            DATE.matcher(text).results().map(TextSpan::doubtful),
            LONG_NUMBER.matcher(text).results().map(TextSpan::doubtful))
        .flatMap(spans -> spans);
  }
}
