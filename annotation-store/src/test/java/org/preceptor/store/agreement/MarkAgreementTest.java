package org.preceptor.store.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class MarkAgreementTest {
  private static final Procedure PROCEDURE = Definitions.procedure("cholecystectomy");
  private static final Rubric RUBRIC = Definitions.rubric("osats");
  private static final LaneLabel HOOK = new LaneLabel(Lane.INSTRUMENTS, "Hook");
  private static final LaneLabel BLEEDING = new LaneLabel(Lane.EVENTS, "Bleeding");

  @Test
  void stretchesAreComparedOnlyWhereBothLooked() {
    MarkAgreement hook =
        only(
            looked(HOOK, 0, 100, over(HOOK, 10, 50)),
            looked(HOOK, 0, 200, over(HOOK, 20, 70), over(HOOK, 150, 190)));

    // Of 100 s: both 30, the first alone 10, the second alone 20, neither 40. They agree on 0.7,
    // and chance gives 0.4 × 0.5 + 0.6 × 0.5 = 0.5, so κ is (0.7 − 0.5) / (1 − 0.5).
    assertThat(hook.kappa().value().orElseThrow()).isCloseTo(0.4, within(1e-12));
    assertThat(hook.seconds()).isEqualTo(100);
    assertThat(hook.matchedShare().value()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void randomStretchesGiveTheKappaOfCountingEachSecond(int seed) {
    Random random = new Random(seed);
    MarkSet[] raters = {MarkSet.EMPTY, MarkSet.EMPTY};
    int[][] counts = new int[2][2];
    for (int second = 0; second < 200; second++) {
      // Absent, present, or not looked at.
      int[] said = random.ints(2, 0, 3).toArray();
      for (int rater = 0; rater < 2; rater++) {
        if (said[rater] < 2) {
          MarkSet seen = looked(HOOK, second, second + 1);
          raters[rater] =
              raters[rater].plus(
                  said[rater] == 1 ? seen.with(over(HOOK, second, second + 1)) : seen);
        }
      }
      if (said[0] < 2 && said[1] < 2) {
        counts[said[0]][said[1]]++;
      }
    }

    // For two values, κ = 2(ad − bc) / ((a + b)(b + d) + (a + c)(c + d)).
    int a = counts[1][1];
    int b = counts[1][0];
    int c = counts[0][1];
    int d = counts[0][0];
    assertThat(only(raters).kappa().value().orElseThrow())
        .isCloseTo(2.0 * (a * d - b * c) / ((a + b) * (b + d) + (a + c) * (c + d)), within(1e-9));
  }

  @Test
  void eachMomentMatchesOneOtherWithinFiveSecondsOrAStretch() {
    MarkAgreement bleeding =
        only(
            looked(BLEEDING, 0, 100, at(10), at(12), at(40), at(83)),
            looked(BLEEDING, 0, 200, at(15), at(45.1), over(BLEEDING, 70, 80), at(150)));

    // 10 and 15 match, which leaves 12 alone; 40 and 45.1 are too far apart; 83 is near the
    // stretch; and only one rater looked at 150.
    assertThat(bleeding.matchedInWords()).isEqualTo("3 of 6");
  }

  @Test
  void aLaneThatWasAdoptedFromAModelCountsOnlyWhenThatIsAskedFor() {
    Mark adopted = over(HOOK, 10, 50).adoptedFrom(new Author.Model("m"));
    MarkSet[] raters = {looked(HOOK, 0, 100, over(HOOK, 10, 50)), looked(HOOK, 0, 100, adopted)};

    assertThat(of(Counting.USUAL, raters).marks()).isEmpty();
    assertThat(of(Counting.USUAL, raters).notes())
        .singleElement()
        .asString()
        .contains("model's output: 1 ");
    assertThat(of(new Counting(List.of(), List.of(), true), raters).marks())
        .extracting(each -> each.kappa().brief())
        .containsExactly("1.00");
  }

  @Test
  void marksWithNoTimeLookedThroughGiveNoFigure() {
    MarkSet marks = MarkSet.EMPTY.with(at(10));

    assertThat(of(Counting.USUAL, marks, looked(BLEEDING, 0, 100, at(10))).marks()).isEmpty();
  }

  private static MarkAgreement only(MarkSet... raters) {
    List<MarkAgreement> all = of(Counting.USUAL, raters).marks();
    assertThat(all).hasSize(1);
    return all.get(0);
  }

  private static Agreement of(Counting counting, MarkSet... raters) {
    CaseWork work =
        new CaseWork(
                Case.create(new CaseLabel("v"), PROCEDURE, RUBRIC),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Optional.empty())
            .withMarks(
                IntStream.range(0, raters.length)
                    .mapToObj(i -> new AuthoredMarks(new Author.Person("rater-" + i), raters[i]))
                    .toList());
    return Agreement.of(List.of(work), counting, PROCEDURE, RUBRIC);
  }

  private static MarkSet looked(LaneLabel what, double from, double to, Mark... marks) {
    return new MarkSet(
        List.of(marks),
        List.of(Coverage.of(what, Mark.Layer.FLAGS, List.of(TimeRange.ofSeconds(from, to)))));
  }

  private static Mark over(LaneLabel what, double start, double end) {
    return Mark.over(what, TimeRange.ofSeconds(start, end));
  }

  private static Mark at(double seconds) {
    return Mark.at(BLEEDING, Time.ofSeconds(seconds));
  }
}
