package org.preceptor.store.domain;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sentences of a text. Whatever stands in “quotation marks” stays in one piece. */
public final class Sentences {
  static final Pattern SENTENCE = Pattern.compile("(?s).+?(?:[.!?]\\s+|\\R\\s*|$)");
  private static final Pattern QUOTATION = Pattern.compile("“(?:[^“”]++|“[^“”]*”)*+”");

  private Sentences() {}

  /** Each has the space that follows it, so that together they are the text. */
  public static Stream<String> of(String text) {
    return SENTENCE
        .matcher(unquoted(text))
        .results()
        .map(found -> text.substring(found.start(), found.end()));
  }

  /** The text, as long as it was, with its quotations blanked out. */
  public static String unquoted(String text) {
    return QUOTATION
        .matcher(text)
        .replaceAll(
            found ->
                "_".repeat(found.group().length() - 1)
                    + (found.group().matches("(?s).*[.!?]”") ? "." : "_"));
  }

  static String without(String text, Predicate<String> unwanted) {
    return of(text).filter(each -> !unwanted.test(each.strip())).collect(Collectors.joining());
  }
}
