package org.preceptor.store.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.store.domain.Samples.CHOLECYSTECTOMY;
import static org.preceptor.store.domain.Samples.OSATS;
import static org.preceptor.store.domain.Samples.RATER_A;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** The check's precision and recall, on sentences that are each tried against two cases. */
class PlantedErrorsTest {
  private static final TimeRange WHOLE = TimeRange.ofSeconds(0, 1000);
  private static final CaseWork BARE =
      new CaseWork(
          Case.create(new CaseLabel("op"), CHOLECYSTECTOMY, OSATS),
          List.of(new AuthoredTrack(RATER_A, Track.EMPTY.set(WHOLE, "Preparation"))),
          List.of(),
          List.of(),
          List.of(),
          Optional.empty());
  private static final List<CaseWork> CASES =
      List.of(
          reviewed(
              "Grasper,Hook,Clipper,Scissors,Specimen bag,Bleeding,Bleeding,Bile spill,"
                  + "Gallbladder perforation,Supervisor",
              List.of(4, 2, 3, 4, 3, 2, 5, 3),
              CheckRating.Outcome.ACHIEVED),
          reviewed(
              "Grasper,Bipolar,Irrigator,Clipper,Scissors,Stone spill,Clip problem,Clip problem,"
                  + "Thermal injury,Supervisor,Supervisor",
              List.of(2, 4, 5, 3, 4, 4, 3, 4),
              CheckRating.Outcome.NOT_ACHIEVED));

  private record Trial(String sentence, boolean isTrue, boolean struck) {}

  @ParameterizedTest
  @ValueSource(strings = {"development", "test"})
  void mostErrorsAreCaughtAndFewTrueSentencesAreStruck(String set) throws IOException {
    List<Trial> trials = new ArrayList<>();
    for (String line : lines(set)) {
      for (int which = 0; which < CASES.size(); which++) {
        String sentence = line.substring(3);
        trials.add(
            new Trial(
                sentence,
                line.charAt(which) == 'T',
                !reasons(CASES.get(which), sentence).isEmpty()));
      }
    }
    List<Trial> wrong = trials.stream().filter(each -> each.isTrue == each.struck).toList();
    long truths = trials.stream().filter(Trial::isTrue).count();
    long wronglyStruck = wrong.stream().filter(Trial::isTrue).count();
    long errors = trials.size() - truths;
    long caught = errors - (wrong.size() - wronglyStruck);
    System.out.printf(
        "%s: caught %d of %d, struck %d of %d true%n", set, caught, errors, wronglyStruck, truths);

    assertThat((double) caught / errors).as("%s", wrong).isGreaterThanOrEqualTo(0.9);
    assertThat((double) wronglyStruck / truths).as("%s", wrong).isLessThanOrEqualTo(0.05);
  }

  @Test
  void nothingIsStruckWhereNobodyLookedOrOnlyLookedAtAPart() throws IOException {
    LaneLabel bleeding = new LaneLabel(Lane.EVENTS, "Bleeding");
    Coverage half = Coverage.of(bleeding, Mark.Layer.FLAGS, List.of(TimeRange.ofSeconds(0, 500)));
    CaseWork work =
        BARE.with(new LaneMarks(RATER_A, Lane.EVENTS, new MarkSet(List.of(), List.of(half))));

    assertThat(lines("development"))
        .allSatisfy(line -> assertThat(reasons(work, line.substring(3))).isEmpty());
  }

  @Test
  void aModelsWordIsCalledSoAndGivesWayToAPersons() {
    Author.Model model = new Author.Model("m");
    LaneLabel hook = new LaneLabel(Lane.INSTRUMENTS, "Hook");
    MarkSet none =
        new MarkSet(List.of(), List.of(Coverage.of(hook, Mark.Layer.FLAGS, List.of(WHOLE))));
    CaseWork work =
        new CaseWork(
            BARE.subject(),
            BARE.tracks(),
            List.of(),
            List.of(),
            List.of(new AuthoredMarks(model, none)),
            List.of(new PhaseRun(model, Track.EMPTY, List.of(), List.of())),
            List.of(),
            Optional.empty(),
            false);
    CaseWork marked =
        work.with(
            new LaneMarks(RATER_A, Lane.INSTRUMENTS, MarkSet.EMPTY.with(Mark.over(hook, WHOLE))));

    assertThat(reasons(work, "The hook was used."))
        .containsExactly("The model m (unconfirmed) looked through the case and found no “Hook”.");
    assertThat(reasons(marked, "The hook was used. No hook was used. She said “No hook. None.”"))
        .containsExactly("rater-a marked “Hook” at 0:00.");
  }

  @Test
  void aLevelOfAutonomyOrAPhasesTimeThatHasChangedIsFound() {
    Autonomy passive = Autonomy.NONE.withOverall(Optional.of(Autonomy.Level.PASSIVE_HELP));
    CaseWork work =
        BARE.with(Assessment.blank(RATER_A).withDebrief(all -> all.withAutonomy(passive)));

    assertThat(reasons(work, "She had passive help. Preparation took 16:40 min.")).isEmpty();
    assertThat(reasons(work, "She had active help. It began with preparation (0:20 min)."))
        .containsExactly(
            "Autonomy is rated “Passive help”.", "The timeline gives “Preparation” 16:40 min.");
  }

  private static List<String> reasons(CaseWork work, String text) {
    return new DraftCheck(CaseFacts.of(work, RATER_A))
        .flags(text).stream().map(DraftReport.Flag::reason).toList();
  }

  private static List<String> lines(String set) throws IOException {
    try (InputStream file =
        PlantedErrorsTest.class.getResourceAsStream("/planted/" + set + ".txt")) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .toList();
    }
  }

  /** A case that was looked through for every label, and holds these. */
  private static CaseWork reviewed(String seen, List<Integer> scores, CheckRating.Outcome view) {
    List<String> labels = List.of(seen.split(",", -1));
    List<Mark> marks =
        IntStream.range(0, labels.size())
            .mapToObj(
                n ->
                    Mark.over(
                        CHOLECYSTECTOMY.laneLabel(labels.get(n)).orElse(Lane.SUPERVISOR),
                        TimeRange.ofSeconds(20 * n, 20 * n + 10)))
            .toList();
    List<Coverage> looked =
        CHOLECYSTECTOMY.laneLabels().stream()
            .map(what -> Coverage.of(what, Mark.Layer.FLAGS, List.of(WHOLE)))
            .toList();
    Assessment assessment =
        Assessment.blank(RATER_A)
            .withDebrief(
                all ->
                    all.withRating(
                        "critical-view", CheckRating.NONE.withOutcome(Optional.of(view))));
    for (int row = 0; row < scores.size(); row++) {
      assessment =
          assessment.withAnswer(OSATS.itemsAndOverall().get(row), Score.of(scores.get(row)), OSATS);
    }
    return BARE.with(assessment)
        .withMarks(List.of(new AuthoredMarks(RATER_A, new MarkSet(marks, looked))));
  }
}
