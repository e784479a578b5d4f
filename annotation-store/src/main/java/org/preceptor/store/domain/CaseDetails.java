package org.preceptor.store.domain;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Who operated, when, and on how hard a case. Any of it may be unknown.
 *
 * @param trainingYear the trainee's year of training on that day
 * @param difficulty from 1 (straightforward) to 5 (very hard)
 */
public record CaseDetails(
    Optional<String> trainee,
    OptionalInt trainingYear,
    Optional<LocalDate> date,
    OptionalInt difficulty) {
  public static final CaseDetails NONE =
      new CaseDetails(Optional.empty(), OptionalInt.empty(), Optional.empty(), OptionalInt.empty());
  public static final Scale YEARS = new Scale(1, 15);
  public static final Scale DIFFICULTIES = new Scale(1, 5);

  /**
   * What each difficulty looks like, from 1 to 5. Model-written, and awaiting a surgeon's review.
   */
  public static final List<String> DIFFICULTY_ANCHORS =
      List.of(
          "Straightforward: normal anatomy, clear planes, and no inflammation or adhesions.",
          "Slightly harder: some fat or filmy adhesions, but the planes open easily.",
          "Moderate: inflammation, adhesions or build slow the dissection; landmarks can be found.",
          "Hard: dense adhesions, marked inflammation or unusual anatomy hide the landmarks.",
          "Very hard: the planes are lost, and an experienced surgeon might change the plan.");

  public CaseDetails {
    trainee = trainee.map(name -> Names.checked(name, "A trainee's name"));
    require(trainingYear, YEARS, "A training year");
    require(difficulty, DIFFICULTIES, "A difficulty");
  }

  public CaseDetails withTrainee(String name) {
    return new CaseDetails(Optional.of(name), trainingYear, date, difficulty);
  }

  public CaseDetails withDate(LocalDate day) {
    return new CaseDetails(trainee, trainingYear, Optional.of(day), difficulty);
  }

  /** These details, and the older ones wherever these say nothing. */
  public CaseDetails over(CaseDetails older) {
    return new CaseDetails(
        trainee.or(older::trainee),
        trainingYear.isPresent() ? trainingYear : older.trainingYear,
        date.or(older::date),
        difficulty.isPresent() ? difficulty : older.difficulty);
  }

  private static void require(OptionalInt value, Scale scale, String what) {
    if (value.isPresent() && !scale.contains(value.getAsInt())) {
      throw new BadInputException(
          "%s is from %s, not %d.".formatted(what, scale, value.getAsInt()));
    }
  }
}
