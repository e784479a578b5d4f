package org.preceptor.store.exchange.sheets;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.text.WholeNumber;

/** Reads the rows under a score sheet's header, and checks that they agree with each other. */
final class ScoreRows {
  private static final int MAX_ROWS = 100_000;

  private static final Set<String> NOT_ASSESSABLE =
      Set.of("na", "notassessable", "notapplicable", "notassessed", "-", "--", "–", "—");

  private final ScoreColumns columns;
  private final Rubric rubric;
  private final Function<String, CasePart> cases;
  private final Optional<Author.Person> defaultRater;
  private final Map<List<String>, ScoreRow> byCaseAndRater = new LinkedHashMap<>();
  private final Map<String, String> trainees = new HashMap<>();

  ScoreRows(
      ScoreColumns columns, Rubric rubric, Optional<Author.Person> defaultRater, CaseNames names) {
    this.cases = names.under(columns.header().cell(columns.caseId()));
    this.columns = columns;
    this.rubric = rubric;
    this.defaultRater = defaultRater;
  }

  List<ScoreRow> read() {
    requireFewRows();
    columns
        .table()
        .forEachUnder(
            columns.header(),
            row -> {
              if (!row.isAside()) {
                add(row);
              }
            });
    return List.copyOf(byCaseAndRater.values());
  }

  /** Counting is much quicker than reading. */
  private void requireFewRows() {
    AtomicInteger rows = new AtomicInteger();
    columns
        .table()
        .forEachUnder(
            columns.header(),
            row -> {
              if (rows.incrementAndGet() > MAX_ROWS) {
                throw new BadInputException(
                    "a sheet holds at most " + MAX_ROWS + " rows of scores.");
              }
            });
  }

  private void add(Row row) {
    columns.table().requireWithin(columns.header(), row);
    String narrative = row.cell(columns.narrative()).orElse("");
    if (narrative.isEmpty()
        && columns.items().values().stream().allMatch(c -> row.cell(c).isEmpty())) {
      return;
    }
    ScoreRow read =
        new ScoreRow(
            row.place(), label(row), row.cell(columns.trainee()), assessment(row, narrative));
    requireOneTrainee(read);
    String rater = read.assessment().rater().name();
    ScoreRow earlier =
        byCaseAndRater.putIfAbsent(List.of(read.label().key(), Names.key(rater)), read);
    if (earlier != null && !read.over(earlier.assessment()).equals(earlier.assessment())) {
      throw new BadInputException(
          "%s already scored %s differently (%s).".formatted(rater, read.label(), earlier.place()));
    }
  }

  private CaseLabel label(Row row) {
    String name = row.cell(columns.caseId());
    if (name.isEmpty()) {
      throw new BadInputException("there are scores, but no case.");
    }
    return cases.apply(name).label();
  }

  private Assessment assessment(Row row, String narrative) {
    Author rater =
        row.cell(columns.rater())
            .map(Author.Person::new)
            .or(() -> defaultRater)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "no rater is named. Fill in a \"rater\" column, or pass --rater."));
    Assessment read = Assessment.blank(rater).withNarrative(narrative);
    for (Map.Entry<RubricItem, Integer> column : columns.items().entrySet()) {
      RubricItem item = column.getKey();
      String cell = row.cell(column.getValue());
      if (!cell.isEmpty()) {
        Score score = score(item, cell);
        read =
            item.equals(rubric.overall())
                ? read.withOverall(score)
                : read.withScore(item.name(), score);
      }
    }
    rubric.check(read);
    return read;
  }

  private Score score(RubricItem item, String cell) {
    OptionalInt points = WholeNumber.parse(cell);
    if (points.isPresent()) {
      return Score.of(points.getAsInt());
    }
    if (NOT_ASSESSABLE.contains(Names.looseKey(cell))) {
      return Score.NOT_ASSESSABLE;
    }
    throw new BadInputException(
        "\"%s\" is %s, but a score is a whole number from %s, or n/a."
            .formatted(item.name(), Row.quoted(cell), rubric.scale()));
  }

  private void requireOneTrainee(ScoreRow row) {
    if (row.trainee().isPresent()) {
      String trainee = row.trainee().get();
      String first = trainees.computeIfAbsent(row.label().key(), key -> trainee);
      if (!Names.personKey(first).equals(Names.personKey(trainee))) {
        throw new BadInputException(
            "the trainee of %s is %s here, but %s in an earlier row."
                .formatted(row.label(), Row.quoted(trainee), Row.quoted(first)));
      }
    }
  }
}
