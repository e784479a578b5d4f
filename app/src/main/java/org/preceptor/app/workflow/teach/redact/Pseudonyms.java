package org.preceptor.app.workflow.teach.redact;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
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
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.text.InputFiles;

/**
 * What cases and people are called in front of others: "Case C", "Trainee B", "Rater A". Each keeps
 * its pseudonym for as long as the project lasts.
 */
public final class Pseudonyms {
  /** Leaves every name as it is. */
  public static final Pseudonyms NONE = new Pseudonyms();

  private static final String TRAINEE = "Trainee";
  private static final String RATER = "Rater";
  private static final int SHORTEST_CASE_NAME = 3;
  private static final int LETTERS = 26;

  /** How a number is made into a pseudonym. */
  private record Style(
      BiFunction<String, Integer, String> person, BiFunction<CaseId, Integer, String> subject) {}

  private final Map<CaseId, String> cases = new HashMap<>();
  private final Map<String, String> trainees = new HashMap<>();
  private final Map<String, String> raters = new HashMap<>();
  private final KnownNames known = new KnownNames();

  private Pseudonyms() {}

  /** Those of a project's cases, trainees and raters. Whoever has none yet is given one. */
  public static Pseudonyms of(Project project) {
    return forAudience(project, List.of());
  }

  /** The same, with the names in a sealed case, which the project may since have changed. */
  public static Pseudonyms of(Project project, CaseWork sealed) {
    return forAudience(project, List.of(sealed));
  }

  private static Pseudonyms forAudience(Project project, List<CaseWork> frozen) {
    return of(
        project,
        frozen,
        new Style(
            (role, number) -> role + " " + lettered(number),
            (id, number) -> "Case " + lettered(number)));
  }

  /**
   * As a data set has them: "trainee-2", "rater-1" and a case's blind code.
   *
   * @param frozen its cases, whose names the project may since have changed or lost
   */
  public static Pseudonyms forData(Project project, List<CaseWork> frozen) {
    return of(
        project,
        frozen,
        new Style(
            (role, number) -> role.toLowerCase(Locale.ROOT) + "-" + number,
            (id, number) -> Blinding.code(id).text()));
  }

  private static Pseudonyms of(Project project, List<CaseWork> frozen, Style style) {
    List<CaseWork> all =
        Stream.concat(frozen.stream(), project.store().work().byPeople().stream()).toList();
    List<Case> subjects = all.stream().map(CaseWork::subject).toList();
    List<String> trainees = keys(subjects.stream().flatMap(each -> each.trainee().stream()));
    List<String> raters = keys(all.stream().flatMap(Pseudonyms::raters));
    TeachingStore store = project.store().teaching();
    Pseudonyms made = new Pseudonyms();
    Map<String, String> everyTrainee = made.codeTrainees(number(store, TRAINEE, trainees), style);
    number(store, RATER, raters)
        .forEach((name, number) -> made.raters.put(name, style.person.apply(RATER, number)));
    Map<String, String> present = new LinkedHashMap<>();
    trainees.forEach(name -> present.put(name, made.trainee(name)));
    raters.forEach(name -> present.putIfAbsent(name, made.rater(name)));
    made.known.learnPeople(present);
    // Earlier spellings stay known, as a title may still hold a name that has since been corrected.
    made.known.learnPeople(everyTrainee);
    made.known.learnPeople(new TreeMap<>(made.raters));
    made.learnCases(store, subjects, style);
    return made;
  }

  public String nameOf(Case subject) {
    return this.equals(NONE) ? subject.label().text() : cases.getOrDefault(subject.id(), "Case");
  }

  public String trainee(String name) {
    return this.equals(NONE) ? name : trainees.getOrDefault(Names.personKey(name), TRAINEE);
  }

  public String rater(String name) {
    return this.equals(NONE) ? name : raters.getOrDefault(Names.key(name), RATER);
  }

  /**
   * The text with a pseudonym for each known name that is used as one, and without file paths,
   * record numbers and any other name that follows a title.
   */
  public String within(String typed) {
    if (this.equals(NONE)) {
      return typed;
    }
    String text = Normalizer.normalize(typed, Normalizer.Form.NFC);
    StringBuilder replaced = new StringBuilder();
    int copied = 0;
    for (TextSpan span : spans(text)) {
      if (span.replacement().isPresent()) {
        replaced.append(text, copied, span.start()).append(span.replacement().get());
        copied = span.end();
      }
    }
    return replaced.append(text, copied, text.length()).toString();
  }

  /** All that {@link #within} replaces in a text, and all that it keeps though it might not. */
  public List<Mention> mentions(String typed) {
    String text = Normalizer.normalize(typed, Normalizer.Form.NFC);
    return this.equals(NONE) ? List.of() : spans(text).stream().map(span -> span.in(text)).toList();
  }

  /** In order. Of two that overlap, one that is replaced counts, and else the earlier. */
  private List<TextSpan> spans(String text) {
    List<TextSpan> found =
        Stream.of(Identifiers.paths(text), known.in(text).stream(), Identifiers.others(text))
            .flatMap(spans -> spans)
            .sorted(
                Comparator.comparing((TextSpan span) -> span.replacement().isEmpty())
                    .thenComparingInt(TextSpan::start))
            .toList();
    BitSet taken = new BitSet();
    List<TextSpan> apart = new ArrayList<>();
    for (TextSpan span : found) {
      if (taken.get(span.start(), span.end()).isEmpty()) {
        taken.set(span.start(), span.end());
        apart.add(span);
      }
    }
    apart.sort(Comparator.comparingInt(TextSpan::start));
    return apart;
  }

  /** The code of each spelling. Those of one person share the earliest. */
  private Map<String, String> codeTrainees(Map<String, Integer> numbers, Style style) {
    Map<String, String> codes = new TreeMap<>();
    numbers.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .forEach(
            each -> {
              trainees.putIfAbsent(
                  Names.personKey(each.getKey()), style.person.apply(TRAINEE, each.getValue()));
              codes.put(each.getKey(), trainee(each.getKey()));
            });
    return codes;
  }

  private void learnCases(TeachingStore store, List<Case> subjects, Style style) {
    Map<String, Integer> numbers =
        store.number(
            "Case", subjects.stream().map(each -> each.id().toString()).distinct().toList());
    for (Case subject : subjects) {
      String pseudonym =
          style.subject.apply(
              subject.id(), Objects.requireNonNull(numbers.get(subject.id().toString())));
      cases.put(subject.id(), pseudonym);
      Stream<String> files =
          subject.parts().stream()
              .map(part -> InputFiles.name(part.path()))
              .flatMap(name -> Stream.of(name, name.replaceFirst("\\.[^.]*$", "")));
      Stream.concat(Stream.of(subject.label().text()), files)
          .filter(name -> Prose.spelling(name).length() >= SHORTEST_CASE_NAME)
          .forEach(name -> known.learn(name, pseudonym));
    }
  }

  /** In no telling order, since the alphabet's would give them away in a small class. */
  private static Map<String, Integer> number(TeachingStore store, String role, List<String> keys) {
    List<String> shuffled = new ArrayList<>(keys);
    Collections.shuffle(shuffled);
    return store.number(role, shuffled);
  }

  private static List<String> keys(Stream<String> names) {
    return names.map(Names::key).distinct().sorted().toList();
  }

  private static Stream<String> raters(CaseWork work) {
    return work.byPeople().stream()
        .map(Work::author)
        .filter(author -> author instanceof Author.Person && !author.is(Reference.CONSENSUS))
        .map(Author::name);
  }

  /** As a spreadsheet's columns run, so that it is never taken for a case's own number. */
  private static String lettered(int number) {
    return number == 0
        ? ""
        : lettered((number - 1) / LETTERS) + (char) ('A' + (number - 1) % LETTERS);
  }
}
