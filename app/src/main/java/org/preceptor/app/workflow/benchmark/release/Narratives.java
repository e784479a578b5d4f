package org.preceptor.app.workflow.benchmark.release;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;

/** What people wrote about a case, without a template's words or a model's unsigned ones. */
final class Narratives {
  private final CaseWork work;
  private final Pattern recitedScores;

  Narratives(CaseWork work) {
    this.work = work.withoutSlips();
    recitedScores =
        Pattern.compile(
            Stream.concat(Stream.of("Overall rating"), work.subject().rubric().itemNames().stream())
                .map(Pattern::quote)
                .collect(joining("|", "^(?:(?:", ") \\d+ of \\d+\\.\\s*)+")));
  }

  /** The assessments of the raters who wrote something. */
  List<Assessment> raters() {
    return work.assessments().stream()
        .filter(each -> !each.rater().is(Reference.CONSENSUS) && !of(each).isEmpty())
        .toList();
  }

  /** Without any scores that it opens with, which may not be the case's. */
  String of(Assessment assessment) {
    return recitedScores.matcher(assessment.wordsToLearn().strip()).replaceFirst("");
  }

  /** The consensus's. The raters' texts end to end, as one is proposed, are nobody's account. */
  Optional<String> agreed() {
    List<String> own =
        work.assessments().stream()
            .filter(each -> !each.rater().is(Reference.CONSENSUS))
            .map(each -> each.untemplated().strip())
            .filter(text -> !text.isEmpty())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    return work.assessmentBy(Reference.CONSENSUS)
        .filter(each -> !isGlued(each.wordsToLearn().strip(), own))
        .map(this::of)
        .filter(text -> !text.isEmpty());
  }

  /** One text: the agreed one, else the chosen rater's, else the first rater's, else none. */
  String reference() {
    Stream<Assessment> chosen =
        raters().stream().filter(each -> work.chosenRater().filter(each.rater()::is).isPresent());
    return agreed()
        .or(() -> Stream.concat(chosen, raters().stream()).findFirst().map(this::of))
        .orElse("");
  }

  private static boolean isGlued(String text, List<String> parts) {
    return !parts.contains(text)
        && parts.stream().reduce(text, (rest, part) -> rest.replace(part, "")).isBlank();
  }
}
