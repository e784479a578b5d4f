package org.preceptor.app.workflow.teach.redact;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.workflow.teach.redact.Mention.Verdict;

/** A text as words, which can tell "Dr Young" from "a young patient". Its rules are for English. */
final class Prose {
  private static final String NO_SPACES =
      "\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}";

  /** A run of letters or of digits, or one character of a script that runs its words together. */
  private static final Pattern WORD =
      Pattern.compile("[%1$s]|[\\p{L}\\p{M}&&[^%1$s]]+|\\p{N}+".formatted(NO_SPACES));

  private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");
  private static final Pattern NOT_SPELT = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]");
  private static final Pattern SENTENCE_BREAK = Pattern.compile("[.!?:;\\n\"“•]|\\s[-–—*]\\s");

  private static final Set<String> EVERYDAY = listed("everyday-words.txt");
  private static final Set<String> EPONYMS = listed("eponyms.txt");
  private static final Set<String> TITLES = Set.of("dr", "mr", "mrs", "ms", "mx", "prof");

  /** These open a sentence far more often than somebody who is so named does. */
  private static final Set<String> OPENERS =
      Set.of(
          "he", "she", "you", "her", "his", "my", "an", "do", "so", "to", "no", "in", "on", "one");

  /** What follows the subject of a sentence. */
  private static final Set<String> VERBS =
      Set.of(
          "s",
          "is",
          "was",
          "has",
          "had",
          "did",
          "does",
          "will",
          "can",
          "could",
          "should",
          "must",
          "needs",
          "needed",
          "showed",
          "shows",
          "performed",
          "took",
          "made",
          "kept",
          "used");

  private final String text;
  private final List<MatchResult> words;
  private final List<String> spellings;

  Prose(String text) {
    this.text = text;
    words = WORD.matcher(text).results().toList();
    spellings = words.stream().map(word -> spelling(word.group())).toList();
  }

  /** Equal however a name is capitalised, accented or punctuated. */
  static String spelling(String name) {
    String plain = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
    return NOT_SPELT
        .matcher(plain.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT))
        .replaceAll("");
  }

  int size() {
    return words.size();
  }

  /** A word's spelling, which is empty beyond either end of the text. */
  String spelling(int word) {
    return word >= 0 && word < size() ? spellings.get(word) : "";
  }

  /** What lies between a word and the one before it. */
  String gapBefore(int word) {
    return text.substring(word == 0 ? 0 : end(word - 1), words.get(word).start());
  }

  /** Where a name starts, together with any title before it. */
  int startOfName(int first) {
    return words.get(followsTitle(first) ? first - 1 : first).start();
  }

  private int start(int word) {
    return words.get(word).start();
  }

  int end(int word) {
    return words.get(word).end();
  }

  /** Whether the word before is a sentence's last, and neither an initial nor a title. */
  boolean breaksOffBefore(int word) {
    return gapBefore(word).matches("[.!?]\\s+")
        && spelling(word - 1).length() > 1
        && !TITLES.contains(spelling(word - 1))
        && EVERYDAY.contains(spelling(word));
  }

  /** Whether words that spell a known name are used as one. */
  Verdict judge(int first, int last) {
    if (followsTitle(first)) {
      return Verdict.REPLACED;
    }
    if (first < last) {
      return judgeSeveral(first, last);
    }
    if (isEponym(first)) {
      return Verdict.ORDINARY;
    }
    if (spelling(first).matches("\\d{1,4}")) {
      return spelling(first - 1).equals("case") || size() == 1
          ? Verdict.REPLACED
          : Verdict.DOUBTFUL;
    }
    return EVERYDAY.contains(spelling(first)) && size() > 1
        ? judgeEveryday(first)
        : Verdict.REPLACED;
  }

  private Verdict judgeSeveral(int first, int last) {
    boolean everyday =
        IntStream.rangeClosed(first, last).allMatch(word -> EVERYDAY.contains(spelling(word)));
    return !everyday || IntStream.rangeClosed(first, last).allMatch(this::isCapitalised)
        ? Verdict.REPLACED
        : Verdict.DOUBTFUL;
  }

  private Verdict judgeEveryday(int word) {
    if (opensSentence(word) && OPENERS.contains(spelling(word))) {
      return Verdict.ORDINARY;
    }
    boolean subject = opensSentence(word) && VERBS.contains(spelling(word + 1));
    if (!isCapitalised(word)) {
      return subject ? Verdict.DOUBTFUL : Verdict.ORDINARY;
    }
    if (opensSentence(word)) {
      return subject ? Verdict.REPLACED : Verdict.DOUBTFUL;
    }
    // A capital says nothing in a heading, or in a word that is stressed.
    boolean stressed = words.get(word).group().chars().noneMatch(Character::isLowerCase);
    return stressed || hasTellingCapital(word - 1) || hasTellingCapital(word + 1)
        ? Verdict.DOUBTFUL
        : Verdict.REPLACED;
  }

  private boolean isEponym(int word) {
    int noun = spelling(word + 1).equals("s") ? word + 2 : word + 1;
    return EPONYMS.contains(spelling(word) + "-" + spelling(noun));
  }

  /** In capitals, "MR" and "MS" are a scan and a disease. */
  private boolean followsTitle(int word) {
    return TITLES.contains(spelling(word - 1))
        && !Set.of("MR", "MS", "ms").contains(words.get(word - 1).group())
        && gapBefore(word).matches("\\.? ?");
  }

  private boolean hasTellingCapital(int word) {
    return spelling(word).length() > 1 && isCapitalised(word) && !opensSentence(word);
  }

  private boolean isCapitalised(int word) {
    return Character.isUpperCase(text.codePointAt(start(word)));
  }

  private boolean opensSentence(int word) {
    return word == 0 || SENTENCE_BREAK.matcher(gapBefore(word)).find();
  }

  private static Set<String> listed(String resource) {
    try (InputStream in = Objects.requireNonNull(Prose.class.getResourceAsStream(resource))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .flatMap(line -> Stream.of(line.split(" ")))
          .collect(Collectors.toUnmodifiableSet());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
