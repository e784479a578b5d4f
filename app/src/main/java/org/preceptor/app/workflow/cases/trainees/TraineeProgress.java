package org.preceptor.app.workflow.cases.trainees;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.preceptor.app.draw.chart.ProgressCurve;
import org.preceptor.app.draw.chart.TrendGroup;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CurvePoint;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.text.Plural;

/**
 * All that is shown and exported of one series.
 *
 * @param counted the cases that the charts are drawn from, one for each column
 * @param basis says which cases those are, and which are left out
 */
public record TraineeProgress(
    Series counted, String basis, ProgressCurve curve, List<TrendGroup> groups) {

  /**
   * Nothing, if no case counts.
   *
   * @param year the only training year that the cohort is taken from
   * @param unsigned whether work counts that nobody has signed
   */
  public static Optional<TraineeProgress> of(
      Series series, List<Trainee> everybody, OptionalInt year, boolean unsigned) {
    List<CaseWork> cases = unsigned ? series.cases() : signed(series.cases());
    if (cases.isEmpty()) {
      return Optional.empty();
    }
    Series counted = new Series(cases);
    List<CaseWork> others = series.cohort(everybody, year);
    List<CaseWork> cohort = unsigned ? others : signed(others);
    return Optional.of(
        new TraineeProgress(
            counted,
            basis(series, counted, unsigned),
            new ProgressCurve(
                counted.latest().rubric(), cases.stream().map(CurvePoint::of).toList()),
            List.of(
                new TrendGroup("Operating and safety", events(cases), counted.safety(cohort)),
                new TrendGroup("Scores", cohort(cohort, year), counted.scores(cohort)),
                new TrendGroup(
                    "Time in each phase",
                    "The trainee's own time, without takeovers.",
                    counted.durations(cohort)))));
  }

  private static List<CaseWork> signed(List<CaseWork> cases) {
    return cases.stream().flatMap(work -> work.asFarAsSigned().stream()).toList();
  }

  private static String basis(Series all, Series counted, boolean unsigned) {
    int shown = counted.cases().size();
    int open = all.cases().size() - signed(all.cases()).size();
    long undated = counted.cases().stream().filter(each -> each.subject().date().isEmpty()).count();
    List<String> sentences = new ArrayList<>();
    if (all.latest().synthetic()) {
      sentences.add("Synthetic: no person performed these cases.");
    }
    sentences.add(Plural.of(shown, unsigned ? "case" : "signed case") + ", oldest first.");
    if (open > 0) {
      sentences.add(
          "%s %s %s."
              .formatted(
                  Plural.of(open, "unsigned case"),
                  open == 1 ? "is" : "are",
                  unsigned ? "included" : "left out"));
    }
    if (undated > 0) {
      sentences.add("Last, in no known order: " + Plural.of(undated, "case") + " with no date.");
    }
    return String.join(" ", sentences);
  }

  private static String events(List<CaseWork> cases) {
    String tally =
        cases.stream()
            .flatMap(work -> CaseMeasures.events(work).marks().stream())
            .collect(Collectors.groupingBy(Mark::label, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(each -> each.getKey() + " " + each.getValue())
            .collect(Collectors.joining(", "));
    return "A gap is a case in which this was not recorded, and grey is the cohort."
        + (tally.isEmpty() ? "" : " Events: " + tally + ".");
  }

  private static String cohort(List<CaseWork> cohort, OptionalInt year) {
    String who = year.isPresent() ? " in training year " + year.getAsInt() : "";
    return cohort.isEmpty()
        ? "No other trainee" + who + " has such a case, so there is no cohort yet."
        : "The grey line is the median, and the band the middle half, of the cohort: %s by %s%s."
            .formatted(
                Plural.of(cohort.size(), "case"),
                Plural.of(Trainee.among(cohort).size(), "other trainee"),
                who);
  }
}
