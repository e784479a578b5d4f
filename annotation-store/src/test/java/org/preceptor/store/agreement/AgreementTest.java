package org.preceptor.store.agreement;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.preceptor.store.domain.Samples.CHOLECYSTECTOMY;
import static org.preceptor.store.domain.Samples.MOTION;
import static org.preceptor.store.domain.Samples.OSATS;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.RATER_B;
import static org.preceptor.store.domain.Samples.TISSUE;
import static org.preceptor.store.domain.Samples.caseNamed;
import static org.preceptor.store.domain.Samples.segment;
import static org.preceptor.store.domain.Samples.track;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.domain.timeline.Vote;

class AgreementTest {
  private static final String FIRST = "Preparation";
  private static final String SECOND = "CalotTriangleDissection";
  private static final Author.Model MODEL = new Author.Model("model-1");

  @Test
  @Timeout(20)
  void aHundredThousandBoundariesAreMatchedInSeconds() {
    Function<Double, Boundaries> late =
        lag ->
            new Boundaries(
                new Track(
                    IntStream.rangeClosed(0, 100_000)
                        .mapToObj(
                            i ->
                                new Segment(
                                    i % 2 == 0 ? FIRST : SECOND,
                                    TimeRange.ofSeconds(i + lag, i + 1 + lag),
                                    OptionalDouble.empty()))
                        .toList()));

    List<Boundaries.Match> matches = late.apply(0.0).match(late.apply(0.25));

    assertThat(matches).hasSize(100_000).extracting(Boundaries.Match::offset).containsOnly(0.25);
  }

  /** They agree for 4.25 + 4 of 10 s, and by chance for 0.425 × 0.6 + 0.575 × 0.4 = 0.485. */
  @Test
  void phaseKappaComesFromExactDurationsAndSkipsGaps() {
    Track longer = switchingAt(6).set(TimeRange.ofSeconds(10, 60), SECOND);

    PhaseAgreement phases =
        of(work(
                "a",
                new AuthoredTrack(RATER_A, switchingAt(4.25)),
                new AuthoredTrack(RATER_B, longer)))
            .phases();

    assertThat(phases.kappa().value().orElseThrow())
        .isCloseTo((0.825 - 0.485) / 0.515, within(1e-12));
    assertThat(phases.offsets().median().value()).hasValue(1.75);
    assertThat(phases.starts()).containsOnlyKeys(SECOND);
    assertThat(phases.unmatched()).isZero();
  }

  @Test
  void aBoundaryThatOnlyOneRaterMarkedHasNoOffset() {
    Track returning = switchingAt(2).set(TimeRange.ofSeconds(3, 5), FIRST);

    PhaseAgreement phases =
        of(work(
                "a",
                new AuthoredTrack(RATER_A, switchingAt(6)),
                new AuthoredTrack(RATER_B, returning)))
            .phases();

    assertThat(phases.offsets().mean().value()).hasValue(1);
    assertThat(phases.unmatched()).isEqualTo(2);
  }

  @Test
  void theConsensusAndAssistedWorkAreLeftOut() {
    CaseWork work =
        work(
            "a",
            scored(RATER_A, 2),
            scored(Reference.CONSENSUS, 2),
            scored(RATER_B, 3).afterSeeingModelOutput(),
            new AuthoredTrack(RATER_A, switchingAt(5)),
            new AuthoredTrack(RATER_B, switchingAt(5), Optional.of(MODEL)));

    Agreement usual = of(work);
    Agreement all = of(new Counting(List.of(), List.of(), true), work);

    assertThat(List.of(usual.total().cases(), usual.phases().cases())).containsExactly(0, 0);
    assertThat(usual.notes()).singleElement().asString().contains("model's output: 2 of");
    assertThat(List.of(all.total().cases(), all.phases().cases())).containsExactly(1, 1);
    assertThat(all.raters()).containsExactly(RATER_A, RATER_B);
  }

  @Test
  void aModelCountsOnlyWhenNamedAndIsRoundedToTheScale() {
    CaseWork alone = work("a", scored(RATER_A, 2));
    DraftReport draft =
        new DraftReport(
            MODEL,
            "",
            Map.of(TISSUE, 7.4),
            OptionalDouble.empty(),
            List.of(),
            List.of(),
            List.of(),
            false,
            List.of());
    CaseWork work =
        new CaseWork(
            alone.subject(),
            List.of(),
            alone.assessments(),
            List.of(),
            List.of(draft),
            Optional.empty());

    assertThat(of(work).raters()).containsExactly(RATER_A);
    assertThat(
            of(new Counting(List.of(), List.of("MODEL-1"), false), work).items().get(0).leniency())
        .extracting(each -> each.points().brief())
        .containsExactly("-3.00", "3.00");
  }

  @Test
  void theGeneratorOfSyntheticCasesCountsOnlyWhenItIsNamed() {
    Author generator = new Author.Generator();
    CaseWork work = work("a", scored(RATER_A, 2), scored(generator, 3));

    assertThat(of(work).raters()).containsExactly(RATER_A);
    assertThat(of(new Counting(List.of(), List.of("synthetic"), false), work).raters())
        .containsExactly(RATER_A, generator);
  }

  @Test
  void aTotalNeedsEveryItemAndARatersNameMayBeSpeltEitherWay() {
    Agreement agreement =
        of(
            work(
                "a",
                scored(RATER_A, 2),
                scored(RATER_B, 3).withScore(MOTION, Score.NOT_ASSESSABLE)),
            work("b", scored(new Author.Person("RATER-A"), 2), scored(RATER_B, 3)));

    assertThat(agreement.raters()).hasSize(2);
    assertThat(agreement.total().cases()).isEqualTo(1);
    assertThat(agreement.items().get(0).cases()).isEqualTo(2);
  }

  @Test
  void versionsThatDifferAreNotPooled() {
    Rubric wider =
        new Rubric("osats", 2, "OSATS", new Scale(1, 9), OSATS.items(), OSATS.overall(), "");
    Work[] both = {scored(RATER_A, 2), scored(RATER_B, 3)};

    Agreement agreement =
        of(work("a", both), work("b", both), work(caseNamed("c").withRubric(wider), both));

    assertThat(agreement.total().cases()).isEqualTo(2);
    assertThat(agreement.notes()).singleElement().asString().contains("OSATS version 2", "1 of");
  }

  @Test
  void theLargestUnsettledDisagreementComesFirst() {
    List<CaseWork> cases =
        List.of(
            work("settled", scored(RATER_A, 1), scored(RATER_B, 5), scored(Reference.CONSENSUS, 3)),
            work("same", scored(RATER_A, 2), scored(RATER_B, 2)),
            work("quarter", scored(RATER_A, 2), scored(RATER_B, 3)),
            work(
                "half",
                new AuthoredTrack(RATER_A, switchingAt(2)),
                new AuthoredTrack(RATER_B, switchingAt(7))));

    assertThat(Disagreement.among(cases, Counting.USUAL))
        .extracting(each -> each.subject().label().text(), Disagreement::size)
        .containsExactly(tuple("half", 0.5), tuple("quarter", 0.25), tuple("settled", 1.0));
  }

  @Test
  void theMajorityTakesTheMiddleBoundary() {
    Vote vote = new Vote(List.of(switchingAt(2), switchingAt(7), switchingAt(3)));

    assertThat(vote.majority()).isEqualTo(switchingAt(3));
    assertThat(vote.disputed()).containsExactly(TimeRange.ofSeconds(2, 7));
  }

  private static Track switchingAt(double seconds) {
    return track(segment(FIRST, 0, seconds), segment(SECOND, seconds, 10));
  }

  private static Assessment scored(Author rater, int points) {
    return Assessment.blank(rater)
        .withScores(
            OSATS.itemNames().stream().collect(toMap(item -> item, item -> Score.of(points))),
            Optional.empty());
  }

  private static CaseWork work(String label, Work... work) {
    return work(caseNamed(label), work);
  }

  private static CaseWork work(Case subject, Work... work) {
    return new CaseWork(
        subject,
        Stream.of(work)
            .filter(AuthoredTrack.class::isInstance)
            .map(AuthoredTrack.class::cast)
            .toList(),
        Stream.of(work).filter(Assessment.class::isInstance).map(Assessment.class::cast).toList(),
        List.of(),
        List.of(),
        Optional.empty());
  }

  private static Agreement of(CaseWork... cases) {
    return of(Counting.USUAL, cases);
  }

  private static Agreement of(Counting counting, CaseWork... cases) {
    return Agreement.of(List.of(cases), counting, CHOLECYSTECTOMY, OSATS);
  }
}
