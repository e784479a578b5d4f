package org.preceptor.app.workflow.cases.trainees;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/**
 * Made-up careers that show the sample's user what a learning curve looks like. They are never
 * stored, so that no list, benchmark or training run can meet a case without video.
 */
public final class SyntheticTrainees {
  private static final Author AUTHOR = new Author.Generator();
  private static final Procedure PROCEDURE = Definitions.procedure("cholecystectomy");
  private static final Rubric RUBRIC = Definitions.rubric("osats");
  private static final LocalDate START = LocalDate.of(2025, 9, 1);

  /** A middling case's minutes in each phase, in the procedure's order. */
  private static final int[] MINUTES = {3, 18, 4, 14, 2, 4, 2};

  /** The procedure's first few events are its common ones. */
  private static final int COMMON_EVENTS = 4;

  static final List<CaseWork> CASES =
      Stream.of(career("A", 24, 10), career("B", 18, 16), career("C", 12, 8))
          .flatMap(List::stream)
          .toList();

  private SyntheticTrainees() {}

  /** Whether a case is one of theirs, and so cannot be opened. */
  public static boolean own(Case subject) {
    return CASES.stream().anyMatch(work -> work.subject().id().equals(subject.id()));
  }

  /** Skill rises towards a plateau, over about {@code pace} cases. The last case is unsigned. */
  private static List<CaseWork> career(String letter, int count, double pace) {
    Random random = new Random(letter.charAt(0));
    List<CaseWork> cases = new ArrayList<>();
    for (int number = 1; number <= count; number++) {
      double skill = 1 - Math.exp(-number / pace);
      int difficulty = within(1, 5, 1.8 + 1.4 * skill + random.nextGaussian());
      double form = skill - 0.08 * (difficulty - 2) + 0.06 * random.nextGaussian();
      LocalDate day = START.plusDays(14L * number + random.nextInt(5));
      Case subject =
          Case.generated(new CaseLabel("synthetic-" + letter + number), PROCEDURE, RUBRIC)
              .withDetails(
                  new CaseDetails(
                      Optional.of("Synthetic trainee " + letter),
                      OptionalInt.of(3),
                      Optional.of(day),
                      OptionalInt.of(difficulty)));
      Assessment scored = assessment(form, difficulty, random);
      Track track = track(form, random);
      cases.add(
          new CaseWork(
                  subject,
                  List.of(new AuthoredTrack(AUTHOR, track)),
                  List.of(
                      number == count
                          ? scored
                          : scored.signed(day.atStartOfDay(ZoneOffset.UTC).toInstant())),
                  List.of(),
                  List.of(),
                  Optional.empty())
              .withMarks(List.of(new AuthoredMarks(AUTHOR, marks(track.end(), form, random)))));
    }
    return cases;
  }

  private static Assessment assessment(double form, int difficulty, Random random) {
    double points = 1.8 + 3 * form;
    Assessment scored = Assessment.blank(AUTHOR).withOverall(Score.of(within(1, 5, points)));
    for (String item : RUBRIC.itemNames()) {
      scored =
          scored.withScore(
              item,
              random.nextInt(60) == 0
                  ? Score.NOT_ASSESSABLE
                  : Score.of(within(1, 5, points + 0.45 * random.nextGaussian())));
    }
    Autonomy.Level level = List.of(Autonomy.Level.values()).get(within(0, 3, 0.2 + 3.2 * form));
    CheckRating.Outcome outcome =
        difficulty > 3 && random.nextBoolean()
            ? CheckRating.Outcome.BAILED_OUT
            : random.nextDouble() > 0.55 + form
                ? CheckRating.Outcome.NOT_ACHIEVED
                : CheckRating.Outcome.ACHIEVED;
    return scored.withDebrief(
        debrief ->
            debrief
                .withAutonomy(Autonomy.NONE.withOverall(Optional.of(level)))
                .withRating(
                    PROCEDURE.checks().get(0).id(),
                    CheckRating.NONE.withOutcome(Optional.of(outcome))));
  }

  private static Track track(double form, Random random) {
    Track track = Track.EMPTY;
    for (int phase = 0; phase < MINUTES.length; phase++) {
      double start = track.end().seconds();
      double length = Math.rint(60 * MINUTES[phase] * (1.4 - 0.6 * form + random.nextDouble() / 3));
      track =
          track.set(TimeRange.ofSeconds(start, start + length), PROCEDURE.phases().get(phase).id());
    }
    return track;
  }

  private static MarkSet marks(Time end, double form, Random random) {
    List<LaneLabel> events = CaseMeasures.eventLanes(PROCEDURE).get(0).laneLabels();
    List<TimeRange> all = List.of(new TimeRange(Time.ZERO, end));
    MarkSet marks =
        new MarkSet(
            events.subList(0, COMMON_EVENTS).stream()
                .filter(any -> random.nextDouble() < 0.35 - 0.3 * form)
                .map(what -> Mark.at(what, Time.ofSeconds(random.nextDouble() * end.seconds())))
                .toList(),
            events.stream().map(what -> Coverage.of(what, Mark.Layer.FLAGS, all)).toList());
    double takenOver = Math.min(0.85, 0.75 - form);
    return takenOver <= 0
        ? marks
        : marks.withTakeovers(
            List.of(TimeRange.ofSeconds(0.1 * end.seconds(), (0.1 + takenOver) * end.seconds())));
  }

  private static int within(int least, int most, double value) {
    return (int) Math.max(least, Math.min(most, Math.round(value)));
  }
}
