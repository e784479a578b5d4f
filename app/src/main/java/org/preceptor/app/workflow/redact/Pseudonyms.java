package org.preceptor.app.workflow.redact;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.TeachingStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Work;
import org.preceptor.store.text.InputFiles;

/**
 * What cases and people are called in front of others: "Case C", "Trainee B", "Rater A". Each keeps
 * its pseudonym for as long as the project lasts. Only names that the project knows are replaced.
 */
public final class Pseudonyms {
  /** Leaves every name as it is. */
  public static final Pseudonyms NONE = new Pseudonyms();

  private static final String NO_SPACES =
      "\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}";

  /** A run of letters or of digits, or one character of a script that runs its words together. */
  private static final Pattern WORD =
      Pattern.compile("[%1$s]|[\\p{L}\\p{M}&&[^%1$s]]+|\\p{N}+".formatted(NO_SPACES));

  private static final Pattern PATH =
      Pattern.compile(
          "(?<![^\\s(\"'])(?:file:|[A-Za-z]:[\\\\/]|\\\\\\\\|~?/[^\\s/]+/)(?:[^\\n"
              + "]*?\\.\\p{Alnum}{2,4}\\b(?![\\\\/])|\\S*)");
  private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");

  /** Parts of a name that identify nobody, and that a title may well hold. */
  private static final Set<String> COMMON =
      Set.of(
          "trainee",
          "rater",
          "resident",
          "student",
          "surgeon",
          "fellow",
          "novice",
          "intermediate",
          "expert",
          "doctor",
          "dr",
          "prof",
          "professor",
          "mr",
          "mrs",
          "ms",
          "the",
          "and",
          "of",
          "de",
          "van",
          "von",
          "der",
          "al");

  private static final int SHORTEST_CASE_NAME = 3;
  private static final int LETTERS = 26;

  private final Map<CaseId, String> cases = new HashMap<>();
  private final Map<String, String> bySpelling = new HashMap<>();
  private int longest;

  private Pseudonyms() {}

  /** Those of a project's cases, trainees and raters. Whoever has none yet is given one. */
  public static Pseudonyms of(Project project) {
    List<CaseWork> all = project.store().work().byPeople();
    List<Case> subjects = all.stream().map(CaseWork::subject).toList();
    List<String> trainees =
        subjects.stream().flatMap(each -> each.trainee().stream()).distinct().toList();
    List<String> raters = all.stream().flatMap(Pseudonyms::raters).distinct().toList();
    TeachingStore store = project.store().teaching();
    Pseudonyms made = new Pseudonyms();
    made.learnPeople(store, "Trainee", trainees);
    made.learnPeople(store, "Rater", raters);
    made.learnCases(store, subjects);
    return made;
  }

  public String nameOf(Case subject) {
    return this.equals(NONE) ? subject.label().text() : cases.getOrDefault(subject.id(), "Case");
  }

  /**
   * The text with a pseudonym for each name in it, however that is capitalised, accented or
   * punctuated, and without file paths.
   */
  public String within(String typed) {
    if (this.equals(NONE)) {
      return typed;
    }
    String text =
        PATH.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC)).replaceAll("[file]");
    List<MatchResult> words = WORD.matcher(text).results().toList();
    StringBuilder replaced = new StringBuilder();
    int copied = 0;
    String previous = "";
    for (int first = 0; first < words.size(); first++) {
      if (words.get(first).start() < copied) {
        continue;
      }
      Optional<Found> found = longestName(words.subList(first, words.size()));
      if (found.isPresent()) {
        String between = text.substring(copied, words.get(first).start());
        // A family name and a given name, in either order, are one person.
        if (!found.get().pseudonym().equals(previous) || !between.matches(",? ")) {
          replaced.append(between).append(found.get().pseudonym());
        }
        previous = found.get().pseudonym();
        copied = found.get().end();
      }
    }
    return replaced.append(text, copied, text.length()).toString();
  }

  private record Found(String pseudonym, int end) {}

  private Optional<Found> longestName(List<MatchResult> words) {
    Optional<Found> found = Optional.empty();
    StringBuilder spelling = new StringBuilder();
    for (int next = 0; next < words.size() && spelling.length() < longest; next++) {
      String pseudonym =
          bySpelling.get(spelling.append(spelling(words.get(next).group())).toString());
      if (pseudonym != null) {
        found = Optional.of(new Found(pseudonym, words.get(next).end()));
      }
    }
    return found;
  }

  private void learnPeople(TeachingStore store, String role, List<String> names) {
    // Numbered in no telling order, since the alphabet's would give them away in a small class.
    List<String> keys = new ArrayList<>(names.stream().map(Names::key).toList());
    Collections.shuffle(keys);
    Map<String, Integer> numbers = store.number(role, keys);
    Map<String, String> pseudonyms = new TreeMap<>();
    // Earlier spellings stay known, as a title may still hold a name that has since been corrected.
    numbers.forEach((name, number) -> pseudonyms.put(name, role + " " + lettered(number)));
    pseudonyms.forEach(
        (name, pseudonym) -> {
          if (spelling(name).length() > 1 && spelling(name).chars().anyMatch(Character::isLetter)) {
            learn(name, pseudonym);
          }
        });
    pseudonyms.forEach(
        (name, pseudonym) ->
            Stream.of(name.split("[^\\p{L}\\p{M}]+"))
                .filter(part -> part.length() > 1 && !COMMON.contains(part))
                .forEach(part -> learn(part, pseudonym)));
  }

  private void learnCases(TeachingStore store, List<Case> subjects) {
    Map<String, Integer> numbers =
        store.number("Case", subjects.stream().map(each -> each.id().toString()).toList());
    for (Case subject : subjects) {
      String pseudonym =
          "Case " + lettered(Objects.requireNonNull(numbers.get(subject.id().toString())));
      cases.put(subject.id(), pseudonym);
      Stream<String> files =
          subject.parts().stream()
              .map(part -> InputFiles.name(part.path()))
              .flatMap(name -> Stream.of(name, name.replaceFirst("\\.[^.]*$", "")));
      Stream.concat(Stream.of(subject.label().text()), files)
          .filter(name -> spelling(name).length() >= SHORTEST_CASE_NAME)
          .forEach(name -> learn(name, pseudonym));
    }
  }

  private void learn(String name, String pseudonym) {
    String spelling = spelling(name);
    bySpelling.putIfAbsent(spelling, pseudonym);
    longest = Math.max(longest, spelling.length());
  }

  private static Stream<String> raters(CaseWork work) {
    return work.byPeople().stream()
        .map(Work::author)
        .filter(author -> author instanceof Author.Person && !author.is(Reference.CONSENSUS))
        .map(Author::name);
  }

  private static String spelling(String name) {
    String plain = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
    return plain.toUpperCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
  }

  /** As a spreadsheet's columns run, so that it is never taken for a case's own number. */
  private static String lettered(int number) {
    return number == 0
        ? ""
        : lettered((number - 1) / LETTERS) + (char) ('A' + (number - 1) % LETTERS);
  }
}
