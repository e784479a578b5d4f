package org.preceptor.inference.metrics;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The one-word synonyms of Princeton's WordNet 3.0, read from its files when first needed. */
final class WordNet {
  private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn30/";
  private static final int WORD_COUNT_FIELD = 3;

  /** Each part of speech, with the endings that its inflections put in place of others. */
  private static final List<WordNet> PARTS =
      List.of(
          new WordNet(
              "noun", "s>", "ses>s", "ves>f", "xes>x", "zes>z", "ches>ch", "shes>sh", "men>man",
              "ies>y"),
          new WordNet("verb", "s>", "ies>y", "es>e", "es>", "ed>e", "ed>", "ing>e", "ing>"),
          new WordNet("adj", "er>", "est>", "er>e", "est>e"),
          new WordNet("adv"));

  private final List<String[]> endings;
  private final Map<String, List<String>> irregular = new HashMap<>();
  private final Map<String, List<String>> sameMeaning = new HashMap<>();

  private WordNet(String part, String... endings) {
    this.endings = Stream.of(endings).map(ending -> ending.split(">", 2)).toList();
    read(part + ".exc", this::addIrregular);
    read("data." + part, this::addMeaning);
  }

  /** The word itself, and all that share a meaning with any of its base forms. */
  static Set<String> synonyms(String word) {
    Set<String> found = new HashSet<>(Set.of(word));
    for (WordNet part : PARTS) {
      Stream.concat(Stream.of(word), part.baseForms(word).stream())
          .forEach(form -> found.addAll(part.sameMeaning.getOrDefault(form, List.of())));
    }
    return found;
  }

  private List<String> baseForms(String word) {
    return irregular.getOrDefault(
        word,
        endings.stream()
            .filter(ending -> word.endsWith(ending[0]))
            .map(ending -> word.substring(0, word.length() - ending[0].length()) + ending[1])
            .toList());
  }

  private void addIrregular(String line) {
    List<String> forms = List.of(line.split(" ", -1));
    irregular.put(forms.get(0), forms.subList(1, forms.size()));
  }

  /** A line has an offset, a file, a type, a count in hexadecimal, then each word and its id. */
  private void addMeaning(String line) {
    StringTokenizer fields = new StringTokenizer(line);
    for (int skipped = 0; skipped < WORD_COUNT_FIELD; skipped++) {
      fields.nextToken();
    }
    List<String> words = new ArrayList<>();
    for (int left = Integer.parseInt(fields.nextToken(), 16); left > 0; left--) {
      String word = fields.nextToken();
      fields.nextToken();
      // An adjective may be marked with where it stands, as in "galore(ip)".
      words.add(word.endsWith(")") ? word.substring(0, word.indexOf('(')) : word);
    }
    List<String> single = words.stream().filter(word -> !word.contains("_")).toList();
    for (String word : words) {
      sameMeaning
          .computeIfAbsent(word.toLowerCase(Locale.ROOT), key -> new ArrayList<>())
          .addAll(single);
    }
  }

  private static void read(String file, Consumer<String> entries) {
    try (InputStream in =
            Objects.requireNonNull(WordNet.class.getResourceAsStream(FOLDER + file), file);
        BufferedReader lines =
            new BufferedReader(new InputStreamReader(in, StandardCharsets.ISO_8859_1))) {
      // The licence at the top is indented.
      lines.lines().filter(line -> !line.startsWith(" ")).forEach(entries);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
