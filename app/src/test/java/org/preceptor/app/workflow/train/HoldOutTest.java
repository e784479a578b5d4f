package org.preceptor.app.workflow.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;

class HoldOutTest {
  private static final Procedure PROCEDURE = Definitions.procedure("cholecystectomy");
  private static final Rubric RUBRIC = Definitions.rubric("osats");

  @Property(tries = 100, seed = "1")
  void noTraineeIsOnBothSides(
      @ForAll @IntRange(min = 8, max = 60) int count,
      @ForAll @IntRange(min = 2, max = 12) int trainees,
      @ForAll long seed) {
    List<Case> cases = cases(count, trainees);

    List<Case> held = HoldOut.from(cases, seed, List.of());

    assertThat(held).isNotEmpty().hasSizeLessThanOrEqualTo(count / 2);
    assertThat(cases.stream().filter(each -> !held.contains(each)).map(Case::trainee))
        .doesNotContainAnyElementsOf(held.stream().map(Case::trainee).toList());
  }

  @Example
  void sevenCasesAreTooFewToSpareOne() {
    assertThat(HoldOut.from(cases(7, 7), 1, List.of())).isEmpty();
  }

  @Example
  void oneTraineesCasesAreSplitAllTheSame() {
    assertThat(HoldOut.from(cases(20, 1), 1, List.of())).hasSize(4);
  }

  @Example
  void theSeedDecidesWhichFifth() {
    List<Case> cases = cases(40, 20);

    assertThat(HoldOut.from(cases, 1, List.of()))
        .hasSize(8)
        .isEqualTo(HoldOut.from(cases, 1, List.of()))
        .isNotEqualTo(HoldOut.from(cases, 2, List.of()));
  }

  private static List<Case> cases(int count, int trainees) {
    return IntStream.range(0, count)
        .mapToObj(
            number ->
                Case.create(new CaseLabel("case" + number), PROCEDURE, RUBRIC)
                    .withTrainee("Trainee " + number % trainees))
        .toList();
  }
}
