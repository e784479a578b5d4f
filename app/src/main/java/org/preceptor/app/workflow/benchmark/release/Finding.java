package org.preceptor.app.workflow.benchmark.release;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;

/**
 * Something missing or inconsistent, found before a release is frozen.
 *
 * @param cases those that it concerns, if it is about particular ones
 */
public record Finding(Weight weight, String problem, List<CaseLabel> cases) {
  /** What comes of it, gravest first. */
  public enum Weight {
    STOPS("Must be mended"),
    LEAVES_OUT("Left out"),
    WARNS("Worth a look");

    private final String title;

    Weight(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  public Finding {
    cases = List.copyOf(cases);
  }

  /** Nothing, if none of the cases is affected. */
  static Stream<Finding> about(
      Weight weight, String problem, List<CaseWork> cases, Predicate<CaseWork> affected) {
    List<CaseLabel> labels =
        cases.stream().filter(affected).map(work -> work.subject().label()).toList();
    return labels.isEmpty() ? Stream.empty() : Stream.of(new Finding(weight, problem, labels));
  }

  public String sentence() {
    return problem + (cases.isEmpty() ? "" : ": " + CaseLabel.some(cases)) + ".";
  }
}
