package org.preceptor.store.agreement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.benchmark.Pools;

/**
 * How far a project's raters agree. Where cases follow versions that do not pool, only the largest
 * pool is counted, and the notes say so.
 *
 * @param total of the sum of the items, for which a rater must have scored them all
 * @param overall of the rubric's own overall rating
 * @param notes a sentence on any synthetic cases, and on each thing that was left out
 */
public record Agreement(
    List<Author> raters,
    Rubric rubric,
    ScoreAgreement total,
    List<ScoreAgreement> items,
    ScoreAgreement overall,
    Procedure procedure,
    PhaseAgreement phases,
    List<MarkAgreement> marks,
    List<String> notes) {

  /** The rubric and the procedure stand in when no case has two raters. */
  public static Agreement of(
      List<CaseWork> cases, Counting counting, Procedure usualProcedure, Rubric usualRubric) {
    Panel panel = Panel.of(cases, counting);
    List<String> notes = new ArrayList<>();
    long synthetic = cases.stream().filter(work -> work.subject().synthetic()).count();
    if (synthetic > 0) {
      notes.add(
          "Synthetic: %d of the cases were generated, and show no real surgery."
              .formatted(synthetic));
    }
    long unsubmitted =
        cases.stream().filter(work -> !counting.submittedIn(work).equals(work)).count();
    if (unsubmitted > 0) {
      notes.add(
          "Left out until it is submitted: a rater's work on %d of the cases."
              .formatted(unsubmitted));
    }
    int slips =
        cases.stream()
            .map(counting::submittedIn)
            .mapToInt(work -> work.ratings().size() - counting.meantIn(work).ratings().size())
            .sum();
    if (slips > 0) {
      notes.add(
          "Left out as a stray key (a lone score, or one phase to the end): %d of the tracks and assessments. Name the raters to count them."
              .formatted(slips));
    }
    if (panel.assisted() > 0) {
      notes.add(
          "Left out for beginning from a model's output: %d of the tracks, assessments and lanes."
              .formatted(panel.assisted()));
    }
    var scored = largest(panel, Panel.Seat::points, Case::rubric, usualRubric, notes);
    var marked = largest(panel, Panel.Seat::tracks, Case::procedure, usualProcedure, notes);
    var laned = largest(panel, Panel.Seat::marks, Case::procedure, usualProcedure, notes);
    Rubric rubric = scored.definition();
    List<Author> raters = panel.raters();
    // The phases take about as long as all the scores.
    CompletableFuture<PhaseAgreement> phases =
        CompletableFuture.supplyAsync(
            () -> PhaseAgreement.of(marked.members(), raters, marked.definition().phaseIds()));
    BiFunction<String, List<String>, ScoreAgreement> onSum =
        (name, items) ->
            ScoreAgreement.of(name, sums(scored.members(), raters.size(), items), raters);

    return new Agreement(
        raters,
        rubric,
        onSum.apply("Total", rubric.itemNames()),
        rubric.itemNames().stream().map(item -> onSum.apply(item, List.of(item))).toList(),
        onSum.apply(rubric.overall().name(), List.of(Panel.OVERALL)),
        marked.definition(),
        phases.join(),
        MarkAgreement.of(laned.members()),
        notes.stream().distinct().toList());
  }

  /** The total, the items and, if any two raters gave it, the overall rating. */
  public List<ScoreAgreement> scores() {
    return Stream.of(
            Stream.of(total), items.stream(), Stream.of(overall).filter(o -> o.cases() > 0))
        .flatMap(each -> each)
        .toList();
  }

  private static <D extends Definition> Pools.Pool<D, Panel.Seat> largest(
      Panel panel,
      Function<Panel.Seat, Map<Integer, ?>> work,
      Function<Case, D> definition,
      D usual,
      List<String> notes) {
    List<Pools.Pool<D, Panel.Seat>> pools =
        Pools.of(
            panel.seats().stream().filter(seat -> work.apply(seat).size() > 1).toList(),
            seat -> definition.apply(seat.subject()));
    pools.stream()
        .skip(1)
        .map(
            other ->
                "Left out for following %s, which cannot be pooled with %s: %d of the cases."
                    .formatted(
                        other.definition().title(),
                        pools.get(0).definition().title(),
                        other.members().size()))
        .forEach(notes::add);
    return pools.isEmpty() ? new Pools.Pool<>(usual, List.of()) : pools.get(0);
  }

  private static Ratings sums(List<Panel.Seat> seats, int raters, List<String> items) {
    return new Ratings(
        seats.stream()
            .map(
                seat -> {
                  int[] row = new int[raters];
                  Arrays.fill(row, Ratings.MISSING);
                  seat.points().forEach((rater, points) -> row[rater] = sum(points, items));
                  return row;
                }));
  }

  private static int sum(Map<String, Integer> points, List<String> items) {
    int sum = 0;
    for (String item : items) {
      Integer given = points.get(item);
      if (given == null) {
        return Ratings.MISSING;
      }
      sum += given;
    }
    return sum;
  }
}
