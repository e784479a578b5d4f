package org.preceptor.app.workflow.review.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.app.workflow.benchmark.Team.A;
import static org.preceptor.app.workflow.benchmark.Team.B;
import static org.preceptor.app.workflow.benchmark.Team.OSATS;
import static org.preceptor.app.workflow.benchmark.Team.PROCEDURE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.app.drill.Drill;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.Sentences;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.facts.CaseFacts;
import org.preceptor.store.facts.DraftCheck;

class DraftFromFactsTest {
  private static final Author.Model MODEL = new Author.Model("starter");
  private static final Pattern FIGURE =
      Pattern.compile("\\d+:\\d\\d(?: min)?|\\d+ of \\d+|\\d+ times|\\d+");
  private static final List<String> REMARKS =
      List.of("Good <b>traction</b> & {{score}}", "Slow. No hook? 9 of 5!", "A “bold”\nmove, $1");

  @TempDir Path folder;
  private Project project;
  private Case subject;
  private DraftFromFacts drafting;

  @BeforeEach
  void openAProject() {
    project = Team.project(folder.resolve("project"));
    subject = Team.add(project, 1, 1).get(0);
    drafting = new DraftFromFacts(project);
  }

  @AfterEach
  void close() {
    project.close();
  }

  @Test
  void everySentenceHasASourceAndEveryFigureIsTheCases() {
    for (int seed = 0; seed < 100; seed++) {
      RandomCase made = new RandomCase(new Random(seed));
      FactsDraft draft = drafting.write(made.work, A);

      for (FactsDraft.Sentence sentence : draft.sentences()) {
        FactsDraft.Source source = sentence.source();
        assertThat(source.name()).matches("(score|comment|mark|phase): \\S.*");
        assertThat(source.end().orElse(source.start()))
            .isBetween(source.start(), made.work.duration());
        assertThat(sentence.text().contains("unconfirmed"))
            .as(sentence.text())
            .isEqualTo(made.byModel && source.name().matches("phase.*|mark: Hook.*"));
        assertThat(FIGURE.matcher(Sentences.unquoted(sentence.text())).results())
            .extracting(MatchResult::group)
            .as(sentence.text())
            .isSubsetOf(made.figuresOf(source.name()));
      }
      assertThat(draft.text()).contains(made.expected).doesNotContain("rater B's");
      assertThat(new DraftCheck(CaseFacts.of(made.work, A)).flags(draft.text())).isEmpty();
    }
  }

  @Test
  void blindModeLeavesOutAModelsTimeline() {
    project
        .store()
        .work()
        .save(subject.id(), new PhaseRun(MODEL, Team.marked(A, 20).track(), List.of(), List.of()));
    assertThat(drafting.write(subject, A).text())
        .startsWith(
            "By the unconfirmed timeline of the model starter, the recorded operation took 1:00"
                + " min");

    project.store().assignments().setBlind(true);
    assertThat(drafting.write(subject, A).text()).isEmpty();
  }

  @Test
  void aPhaseThatWasResumedIsTimedInAll() {
    AuthoredTrack twoPhases = Team.marked(A, 20);
    Track resumed = twoPhases.track().set(TimeRange.ofSeconds(55, 60), "Preparation");
    project.store().work().save(subject.id(), twoPhases.withTrack(resumed));

    assertThat(drafting.write(subject, A).text())
        .contains("preparation (0:25 min in all) and Calot triangle dissection (0:35 min)");
  }

  @Test
  void aProjectHasItsOwnWording() throws IOException {
    project.store().work().save(subject.id(), Team.scored(A, 4));
    Files.writeString(drafting.wordingToEdit(), "overall: gesamt {{score}}.");

    assertThat(drafting.wordingToEdit()).hasContent("overall: gesamt {{score}}.");
    assertThat(drafting.write(subject, A).text()).isEqualTo("Gesamt 4 of 5.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A fine case.|a line is a topic",
        "overall: {{scor}}|no field \"scor\"",
        "overall: {{> other}}|no field \"> other\"",
        "overall: {{#anchor}} open|needs its",
        "overall: {{score|needs its",
        "operation: It took {{length}}.|a model's word"
      })
  void aBrokenTemplateIsRefusedWithItsFileAndLine(String line, String cause) throws IOException {
    Files.writeString(drafting.wordingToEdit(), "# Ours\n\n" + line);

    assertThatThrownBy(() -> drafting.write(subject, A))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("draft-wording.txt, line 3: ", cause);
  }

  @Test
  void aTemplatesProseIsNeitherLearntNorReleasedEvenOnceRetouched() {
    CaseWork work = new RandomCase(new Random(1)).work;
    Assessment taken =
        work.assessmentBy(A)
            .orElseThrow()
            .withNarrative("Calm throughout.")
            .adopting(drafting.write(work, A).toAdopt());
    Assessment signed =
        taken
            .withNarrative(taken.narrative().replace("I rate", "I put") + " Ready for more.")
            .signed(Instant.EPOCH);
    project.store().work().save(subject.id(), signed);
    CaseWork stored = project.store().work().on(subject.id());

    assertThat(stored.assessmentBy(A)).hasValue(signed);
    assertThat(stored.reference().narratives())
        .containsExactly("Calm throughout.\n\nReady for more.");
    assertThat(stored.unassisted().assessments())
        .extracting(Assessment::narrative)
        .containsExactly("Calm throughout.\n\nReady for more.");
  }

  @Test
  void theCheckStrikesNoTrueNarrativeOfADrill() {
    Procedure procedure = Definitions.procedure("drill");
    Case drilled = Case.generated(new CaseLabel("drill"), procedure, OSATS);
    Author generator = new Author.Generator();
    List<DraftReport.Flag> struck = new ArrayList<>();
    for (int number = 1; number <= 30; number++) {
      Drill drill = new Drill(7, number);
      CaseWork work =
          new CaseWork(drilled, List.of(), List.of(), List.of(), List.of(), Optional.empty())
              .with(new AuthoredTrack(generator, drill.track()))
              .with(drill.assessment())
              .withMarks(List.of(new AuthoredMarks(generator, drill.marks(procedure))));
      struck.addAll(new DraftCheck(CaseFacts.of(work)).flags(drill.assessment().narrative()));
    }

    assertThat(struck).isEmpty();
  }

  /** A case made by chance, with the figures that a sentence about each of its parts may hold. */
  private final class RandomCase {
    final List<String> expected = new ArrayList<>();
    final boolean byModel;
    final CaseWork work;
    private final Map<String, List<String>> figures = new HashMap<>();
    private final Random random;
    private int seconds;

    RandomCase(Random random) {
      this.random = random;
      byModel = random.nextBoolean();
      Track track = track();
      MarkSet hook =
          MarkSet.EMPTY.with(
              Mark.over(new LaneLabel(Lane.INSTRUMENTS, "Hook"), TimeRange.ofSeconds(1, 5)));
      work =
          new CaseWork(
                  subject,
                  byModel ? List.of() : List.of(new AuthoredTrack(A, track)),
                  List.of(assessment(), Team.scored(B, 1)),
                  List.of(new AuthoredMarks(A, byModel ? marks() : marks().plus(hook))),
                  List.of(new AuthoredMarks(MODEL, hook)),
                  List.of(new PhaseRun(MODEL, track, List.of(), List.of())),
                  List.of(),
                  Optional.empty(),
                  false)
              .with(Team.commented(B, Comment.at(Time.ZERO, Comment.Kind.NOTE, "rater B's")));
    }

    List<String> figuresOf(String source) {
      return figures.entrySet().stream()
          .filter(each -> source.contains(each.getKey()))
          .flatMap(each -> each.getValue().stream())
          .toList();
    }

    /** The supervisor operates for the first 10 s. */
    private Track track() {
      Track track = Track.EMPTY;
      for (Phase phase : PROCEDURE.phases().subList(0, 1 + random.nextInt(7))) {
        int length = 30 + random.nextInt(1500);
        track = track.set(TimeRange.ofSeconds(seconds, seconds + length), phase.id());
        expect(phase.name(), clock(seconds == 0 ? length - 10 : length) + " min");
        seconds += length;
      }
      expect("phase:", clock(seconds) + " min");
      return track;
    }

    private Assessment assessment() {
      Assessment assessment = Assessment.blank(A);
      for (RubricItem item : OSATS.itemsAndOverall()) {
        int points = random.nextInt(7);
        if (points == 6) {
          assessment = assessment.withAnswer(item, Score.NOT_ASSESSABLE, OSATS);
        } else if (points > 0) {
          assessment = assessment.withAnswer(item, Score.of(points), OSATS);
          expect(item.name(), points + " of 5");
          expected.add(item.anchors().getOrDefault(points, "").replaceFirst("\\.$", ""));
        }
      }
      int points = random.nextInt(3);
      CheckRating rating =
          CheckRating.NONE.withOutcome(Optional.of(any(CheckRating.Outcome.values())));
      for (String criterion : PROCEDURE.checks().get(0).criterionNames()) {
        rating = rating.withPoints(criterion, points);
      }
      figures.put("Critical view", List.of(3 * points + " of 6", points + " of 2"));
      Debrief debrief =
          Debrief.NONE
              .withRating("critical-view", rating)
              .withAutonomy(
                  Autonomy.NONE
                      .withOverall(Optional.of(any(Autonomy.Level.values())))
                      .withPhase("Preparation", Optional.of(any(Autonomy.Level.values()))));
      return assessment.withDebrief(none -> debrief);
    }

    private MarkSet marks() {
      MarkSet marks = MarkSet.EMPTY.withTakeovers(List.of(TimeRange.ofSeconds(0, 10)));
      expect("Takeover", "0:00");
      expect("Takeover", "0:10");
      for (String remark : REMARKS) {
        int at = random.nextInt(seconds);
        Comment comment = Comment.at(Time.ofSeconds(at), any(Comment.Kind.values()), remark);
        marks = marks.with(comment.toMark());
        expect(comment.kind().title(), clock(at));
        expected.add(remark);
      }
      LaneLabel event =
          any(PROCEDURE.lane(Lane.EVENTS).orElseThrow().laneLabels().toArray(LaneLabel[]::new));
      int[] moments = random.ints(0, seconds).distinct().limit(random.nextInt(5)).toArray();
      for (int at : moments) {
        marks = marks.with(Mark.at(event, Time.ofSeconds(at)));
        expect(event.label(), clock(at));
      }
      if (moments.length > 2) {
        expect(event.label(), moments.length + " times");
      }
      return marks;
    }

    private void expect(String source, String figure) {
      figures.computeIfAbsent(source, none -> new ArrayList<>()).add(figure);
      expected.add(figure);
    }

    private <T> T any(T[] choices) {
      return choices[random.nextInt(choices.length)];
    }

    private static String clock(int seconds) {
      return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
  }
}
