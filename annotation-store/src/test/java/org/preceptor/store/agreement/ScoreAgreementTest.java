package org.preceptor.store.agreement;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.Author;

/** The expected values are those published with each table. */
class ScoreAgreementTest {
  private static final Offset<Double> FOUR_PLACES = within(0.00005);
  private static final String SHROUT_AND_FLEISS =
      "9 2 5 8 / 6 1 3 2 / 8 4 6 8 / 7 1 2 6 / 10 5 6 9 / 6 2 4 7";

  @Test
  void theSixFormsAreShroutAndFleisss() {
    assertThat(of(SHROUT_AND_FLEISS).iccs().values().stream().mapToDouble(this::value).toArray())
        .containsExactly(
            new double[] {0.1657, 0.4428, 0.2898, 0.6201, 0.7148, 0.9093}, FOUR_PLACES);
  }

  /** ICC(2,1)'s is published to four places; the others come from the paper's formulas in SciPy. */
  @Test
  void soAreTheirIntervals() {
    double[] bounds =
        of(SHROUT_AND_FLEISS).iccs().values().stream()
            .map(form -> form.interval().orElseThrow())
            .flatMapToDouble(range -> DoubleStream.of(range.low(), range.high()))
            .toArray();

    assertThat(bounds)
        .containsExactly(
            new double[] {
              -0.1329, 0.7226, -0.8844, 0.9124, 0.0188, 0.7611, 0.0711, 0.9272, 0.3425, 0.9459,
              0.6757, 0.9859
            },
            FOUR_PLACES);
  }

  @Test
  void alphaWithMissingRatingsIsKrippendorffs() {
    Alpha alpha =
        of("1 1 . 1 / 2 2 3 2 / 3 3 3 3 / 3 3 3 3 / 2 2 2 2 / 1 2 3 4 / 4 4 4 4 / 1 1 2 1"
                + " / 2 2 2 2 / . 5 5 5 / . . 1 1 / . 3 . .")
            .alpha();

    assertThat(value(alpha.nominal())).isCloseTo(0.743, within(0.0005));
    assertThat(value(alpha.ordinal())).isCloseTo(0.815, within(0.0005));
    assertThat(value(alpha.interval())).isCloseTo(0.849, within(0.0005));
  }

  /** The table 0 4 1 / 0 8 0 / 0 1 5. */
  @Test
  void kappaIsCohens() {
    ScoreAgreement.Kappas kappa =
        of("1 2/".repeat(4) + "1 3/" + "2 2/".repeat(8) + "3 2" + "/3 3".repeat(5)).kappa();

    assertThat(value(kappa.plain())).isCloseTo(0.4842, FOUR_PLACES);
    assertThat(value(kappa.linear())).isCloseTo(0.4701, FOUR_PLACES);
    assertThat(value(kappa.quadratic())).isCloseTo(0.4502, FOUR_PLACES);
  }

  /** The first rater's sum is 46 and the others' 81, so (46 − 81 / 3) / 6. */
  @Test
  void leniencyIsTheGapToTheOthersOnTheSameCases() {
    assertThat(value(of(SHROUT_AND_FLEISS).leniency().get(0).points()))
        .isCloseTo(19.0 / 6, FOUR_PLACES);
  }

  @Test
  void aRaterOfOneCaseDoesNotEmptyTheTwoWayForms() {
    ScoreAgreement agreement = of(SHROUT_AND_FLEISS.replace(" /", " . /") + " 5");

    assertThat(value(agreement.absolute().single())).isCloseTo(0.2898, FOUR_PLACES);
    assertThat(agreement.caveat().orElseThrow()).contains("r0, r1, r2, r3");
  }

  @Test
  void whatCannotBeComputedSaysWhy() {
    assertThat(all(of("3 . / . 4")))
        .allMatch(each -> each.inFull().endsWith("no case has two raters"));
    assertThat(all(of("3 3 3 / 3 3 3 / 3 3 3")))
        .allMatch(each -> each.inFull().equals("undefined, as the ratings do not vary"));
    assertThat(of("1 2 / 2 1").oneWay().average()).isInstanceOf(Statistic.Undefined.class);
  }

  @Test
  void perfectAgreementIsOne() {
    assertThat(all(of("1 1 1 / 2 2 2 / 5 5 5"))).allMatch(each -> each.brief().equals("1.00"));
  }

  @Property(tries = 300, seed = "6")
  void noTableGivesAFigureAboveOneOrFails(@ForAll long seed) {
    Random random = new Random(seed);
    int raters = 2 + random.nextInt(3);
    int span = 2 + random.nextInt(4);
    String table =
        Stream.generate(
                () ->
                    random
                        .ints(raters, 0, span)
                        .mapToObj(n -> n == 0 ? "." : "" + n)
                        .collect(joining(" ")))
            .limit(1 + random.nextInt(6))
            .collect(joining("/"));

    assertThat(all(of(table))).allMatch(each -> each.value().orElse(0) <= 1 + 1e-9);
  }

  private static Stream<Statistic> all(ScoreAgreement agreement) {
    return Stream.concat(
        agreement.iccs().values().stream(),
        Stream.of(
            agreement.kappa().quadratic(),
            agreement.alpha().ordinal(),
            agreement.alpha().interval()));
  }

  private double value(Statistic statistic) {
    return statistic.value().orElseThrow();
  }

  /** Cases are parted by slashes, and a dot is a missing rating. */
  private static ScoreAgreement of(String table) {
    List<int[]> rows =
        Stream.of(table.split("/", -1))
            .map(
                row ->
                    Stream.of(row.strip().split(" ", -1))
                        .mapToInt(
                            cell -> cell.equals(".") ? Ratings.MISSING : Integer.parseInt(cell))
                        .toArray())
            .toList();
    List<Author> raters =
        IntStream.range(0, rows.get(0).length)
            .<Author>mapToObj(i -> new Author.Person("r" + i))
            .toList();
    return ScoreAgreement.of("item", new Ratings(rows.stream()), raters);
  }
}
