package org.preceptor.app.workflow.review.dictation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Unit;

/** The words that somebody who talks about a procedure is likely to use. */
public final class ProcedureTerms {
  private static final Pattern LONG_WORD = Pattern.compile("\\p{L}{6,}");

  private ProcedureTerms() {}

  /**
   * The names of its parts, and then the words of their descriptions. None repeats an earlier one.
   */
  public static List<String> of(Procedure procedure) {
    Stream<String> names =
        Stream.of(
                Stream.of(procedure.name()),
                procedure.phases().stream().map(Phase::name),
                procedure.units().stream().map(Unit::name),
                procedure.laneLabels().stream().map(LaneLabel::label))
            .flatMap(Function.identity());
    Stream<String> words =
        Stream.concat(
                procedure.phases().stream().map(Phase::description),
                procedure.units().stream().map(Unit::description))
            .flatMap(text -> LONG_WORD.matcher(text).results().map(MatchResult::group));
    List<String> terms = new ArrayList<>();
    Stream.concat(names, words)
        .map(ProcedureTerms::midSentence)
        .forEach(
            term -> {
              if (terms.stream()
                  .noneMatch(earlier -> (" " + earlier + " ").contains(" " + term + " "))) {
                terms.add(term);
              }
            });
    return terms;
  }

  /** Whisper copies its prompt's capitals, so only an abbreviation keeps them. */
  private static String midSentence(String term) {
    return term.matches("\\p{Lu}\\p{Ll}.*")
        ? term.substring(0, 1).toLowerCase(Locale.ROOT) + term.substring(1)
        : term;
  }
}
