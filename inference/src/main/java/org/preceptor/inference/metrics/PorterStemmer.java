package org.preceptor.inference.metrics;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Porter's stemmer (1980) with the departures that NLTK makes by default. Java's stemming libraries
 * lack those, and METEOR would differ from everyone else's.
 */
final class PorterStemmer {
  private record Rule(String suffix, String replacement) {}

  private static final Map<String, String> IRREGULAR =
      rules(
              """
              sky>sky skies>sky dying>die lying>lie tying>tie news>news innings>inning inning>inning
              outings>outing outing>outing cannings>canning canning>canning howe>howe
              proceed>proceed exceed>exceed succeed>succeed
              """)
          .stream()
          .collect(Collectors.toMap(Rule::suffix, Rule::replacement));
  private static final List<Rule> PLURALS = rules("sses>ss ies>i ss>ss s>");
  private static final List<Rule> DOUBLE_SUFFIXES =
      rules(
          """
          ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble entli>ent eli>e ousli>ous
          ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al
          iviti>ive biliti>ble fulli>ful
          """);
  private static final List<Rule> DERIVATIONS =
      rules("icate>ic ative> alize>al iciti>ic ical>ic ful> ness>");
  private static final List<Rule> RESIDUES =
      rules(
          "al> ance> ence> er> ic> able> ible> ant> ement> ment> ent> ou> ism> ate> iti> ous> ive>"
              + " ize>");

  private PorterStemmer() {}

  /** Of a word in lower case. */
  static String stem(String word) {
    if (word.length() <= 2 || IRREGULAR.containsKey(word)) {
      return IRREGULAR.getOrDefault(word, word);
    }
    String inflectionless = finalY(participle(plural(word)));
    String root = residue(firstOf(DERIVATIONS, doubleSuffix(inflectionless), 1));
    return doubleL(finalE(root));
  }

  private static String plural(String word) {
    return word.length() == 4 && word.endsWith("ies") ? cut(word, 1) : firstOf(PLURALS, word, 0);
  }

  private static String participle(String word) {
    if (word.endsWith("ied")) {
      return cut(word, word.length() == 4 ? 1 : 2);
    }
    if (word.endsWith("eed")) {
      return measure(cut(word, 3)) > 0 ? cut(word, 1) : word;
    }
    if (!word.endsWith("ed") && !word.endsWith("ing")) {
      return word;
    }
    String stem = cut(word, word.endsWith("ed") ? 2 : 3);
    return shape(stem).contains("v") ? mended(stem) : word;
  }

  /** Undoes the spelling changes that came with -ed or -ing. */
  private static String mended(String stem) {
    if (stem.endsWith("at") || stem.endsWith("bl") || stem.endsWith("iz")) {
      return stem + "e";
    }
    String last = stem.substring(stem.length() - 1);
    if (stem.endsWith(last + last) && shape(stem).endsWith("c")) {
      return "lsz".contains(last) ? stem : cut(stem, 1);
    }
    return measure(stem) == 1 && endsShort(stem) ? stem + "e" : stem;
  }

  private static String finalY(String word) {
    boolean afterConsonant = word.length() > 2 && shape(cut(word, 1)).endsWith("c");
    return word.endsWith("y") && afterConsonant ? cut(word, 1) + "i" : word;
  }

  private static String doubleSuffix(String word) {
    if (word.endsWith("alli")) {
      return measure(cut(word, 4)) > 0 ? doubleSuffix(cut(word, 2)) : word;
    }
    if (word.endsWith("logi")) {
      return measure(cut(word, 3)) > 0 ? cut(word, 1) : word;
    }
    return firstOf(DOUBLE_SUFFIXES, word, 1);
  }

  private static String residue(String word) {
    if (word.endsWith("sion") || word.endsWith("tion")) {
      return measure(cut(word, 3)) > 1 ? cut(word, 3) : word;
    }
    return firstOf(RESIDUES, word, 2);
  }

  private static String finalE(String word) {
    if (!word.endsWith("e")) {
      return word;
    }
    String stem = cut(word, 1);
    return measure(stem) > (endsShort(stem) ? 1 : 0) ? stem : word;
  }

  private static String doubleL(String word) {
    return word.endsWith("ll") && measure(cut(word, 1)) > 1 ? cut(word, 1) : word;
  }

  /** Applies the first rule whose suffix fits, if what comes before it is long enough. */
  private static String firstOf(List<Rule> rules, String word, int leastMeasure) {
    for (Rule rule : rules) {
      if (word.endsWith(rule.suffix())) {
        String stem = cut(word, rule.suffix().length());
        return measure(stem) >= leastMeasure ? stem + rule.replacement() : word;
      }
    }
    return word;
  }

  private static boolean endsShort(String stem) {
    String shape = shape(stem);
    return shape.equals("vc")
        || (shape.endsWith("cvc") && "wxy".indexOf(stem.charAt(stem.length() - 1)) < 0);
  }

  /** How often a consonant follows a vowel. */
  private static long measure(String stem) {
    String shape = shape(stem);
    return IntStream.range(0, shape.length()).filter(at -> shape.startsWith("vc", at)).count();
  }

  /** A "v" for each vowel and a "c" for each consonant. A y after a consonant is a vowel. */
  private static String shape(String word) {
    StringBuilder shape = new StringBuilder();
    for (int at = 0; at < word.length(); at++) {
      char letter = word.charAt(at);
      boolean afterConsonant = at > 0 && shape.charAt(at - 1) == 'c';
      shape.append("aeiou".indexOf(letter) >= 0 || (letter == 'y' && afterConsonant) ? 'v' : 'c');
    }
    return shape.toString();
  }

  private static String cut(String word, int letters) {
    return word.substring(0, word.length() - letters);
  }

  private static List<Rule> rules(String table) {
    return Pattern.compile("(\\w+)>(\\w*)")
        .matcher(table)
        .results()
        .map(rule -> new Rule(rule.group(1), rule.group(2)))
        .toList();
  }
}
