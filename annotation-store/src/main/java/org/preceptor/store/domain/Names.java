package org.preceptor.store.domain;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules for names that people type: how they are tidied, and when two are the same. */
public final class Names {
  public static final int MAX_LENGTH = 200;
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern NOT_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
  private static final Pattern BETWEEN_NUMBERS =
      Pattern.compile("(?<=\\p{N})[^\\p{L}\\p{N}]+(?=\\p{N})");
  private static final Pattern RUN = Pattern.compile("([0-9]+)|[^0-9]+");

  private Names() {}

  /** Composes accents, as macOS file names do not, and removes stray spaces. */
  public static String tidy(String name) {
    if (isPlain(name)) {
      return name;
    }
    return SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll(" ").strip();
  }

  /** Equal for names that differ only in letter case or stray spaces. */
  public static String key(String name) {
    return tidy(name).toLowerCase(Locale.ROOT);
  }

  /** Also ignores punctuation and spaces, so that "Time_and_motion" finds "Time and motion". */
  public static String looseKey(String name) {
    String key = key(Normalizer.normalize(name, Normalizer.Form.NFKC));
    String letters = NOT_LETTER_OR_DIGIT.matcher(key.replace("&", "and")).replaceAll("");
    return letters.isEmpty() ? key : letters;
  }

  /**
   * The one rule for whether two trainees' names are one person's: "J. Doe" is "j doe", but "1.12"
   * is not "11.2".
   */
  public static String personKey(String name) {
    return BETWEEN_NUMBERS
        .splitAsStream(name)
        .map(Names::looseKey)
        .collect(Collectors.joining("-"));
  }

  /** Orders names as people count, with {@code video2} before {@code video10}. */
  public static int compareNaturally(String first, String second) {
    Matcher mine = RUN.matcher(key(first));
    Matcher theirs = RUN.matcher(key(second));
    while (true) {
      boolean more = mine.find();
      if (more != theirs.find()) {
        return more ? 1 : -1;
      }
      if (!more) {
        return first.compareTo(second);
      }
      int order =
          mine.group(1) != null && theirs.group(1) != null
              ? new BigInteger(mine.group()).compareTo(new BigInteger(theirs.group()))
              : mine.group().compareTo(theirs.group());
      if (order != 0) {
        return order;
      }
    }
  }

  /** The tidied name. {@code what} starts the error's sentence, as in "A rater's name". */
  public static String checked(String name, String what) {
    String tidy = tidy(name);
    if (tidy.isEmpty()) {
      throw new BadInputException(what + " is empty.");
    }
    if (tidy.length() > MAX_LENGTH) {
      throw new BadInputException(what + " is longer than " + MAX_LENGTH + " characters.");
    }
    if (tidy.chars().anyMatch(Character::isISOControl)) {
      throw new BadInputException(what + " contains a control character.");
    }
    return tidy;
  }

  /** Printable ASCII with no stray space, as most names are. Reading a project checks thousands. */
  private static boolean isPlain(String name) {
    char previous = ' ';
    for (int at = 0; at < name.length(); at++) {
      char each = name.charAt(at);
      if (each < ' ' || each > '~' || (each == ' ' && previous == ' ')) {
        return false;
      }
      previous = each;
    }
    return previous != ' ';
  }

  static void requireKey(String key) {
    if (!key.matches("[\\p{L}\\p{N}]")) {
      throw new BadInputException("The key \"" + key + "\" is not one letter or digit.");
    }
  }

  static void requireDistinct(Stream<String> names, String what) {
    Set<String> seen = new HashSet<>();
    for (String name : names.toList()) {
      if (!seen.add(looseKey(name))) {
        throw new BadInputException("The %s \"%s\" is given twice.".formatted(what, name));
      }
    }
  }
}
