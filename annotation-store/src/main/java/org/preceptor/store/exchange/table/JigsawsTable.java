package org.preceptor.store.exchange.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.WholeNumber;

/**
 * JIGSAWS's meta file, given the header that it lacks. A row is a trial such as {@code
 * Suturing_B001}, whose letter is the surgeon; their own account of their skill; the sum; and six
 * items.
 */
public record JigsawsTable(List<Row> rows) implements Table {
  /** The data set does not name its one rater. */
  public static final Author.Person RATER = new Author.Person("JIGSAWS");

  private static final List<String> HEADER =
      List.of(
          "case",
          "trainee",
          "Respect for tissue",
          "Suture/needle handling",
          "Time and motion",
          "Flow of operation",
          "Overall performance",
          "Quality of final product");
  private static final Pattern TRIAL = Pattern.compile("(?i)[a-z_]+_([a-z])\\d{3}");
  private static final int FIRST_ITEM = 3;
  private static final int CELLS = 9;

  /** The file as such a table, if it starts with a trial. */
  public static Optional<JigsawsTable> in(TableFile file) {
    return file.readings().stream()
        .filter(table -> table.head().stream().anyMatch(row -> isTrial(words(row))))
        .filter(
            table -> table.head().stream().allMatch(row -> row.column(FrameColumns.CASE).isEmpty()))
        .findFirst()
        .map(JigsawsTable::of);
  }

  @Override
  public List<Row> head() {
    return rows.subList(0, 1);
  }

  @Override
  public void forEach(Consumer<Row> reader) {
    rows.forEach(reader);
  }

  @Override
  public String adviceOnSpareCells() {
    return "Remove them.";
  }

  private static JigsawsTable of(Table table) {
    List<Row> rows = new ArrayList<>(List.of(new Row(table.head().get(0).file(), 0, HEADER)));
    table.forEach(
        row -> {
          List<String> words = words(row);
          Matcher trial = TRIAL.matcher(words.get(0));
          boolean scored = words.stream().filter(word -> points(word) > 0).count() > FIRST_ITEM;
          if (trial.matches() || (scored && !row.isAside())) {
            requireSum(row, words);
            List<String> cells = new ArrayList<>(List.of(words.get(0), trial.group(1)));
            cells.addAll(words.subList(FIRST_ITEM, CELLS));
            rows.add(new Row(row.file(), row.number(), cells));
          }
        });
    return new JigsawsTable(rows);
  }

  /** With no header, the sum is the only proof that the columns are the usual ones. */
  private static void requireSum(Row row, List<String> words) {
    if (!isTrial(words)
        || words.stream().skip(FIRST_ITEM).mapToInt(JigsawsTable::points).sum()
            != points(words.get(2))) {
      throw new BadInputException(
          row.place()
              + ": a row of JIGSAWS has a trial, N, I or E, a sum, and the six scores that make it"
              + " up.");
    }
  }

  private static int points(String word) {
    return WholeNumber.parse(word).orElse(0);
  }

  private static boolean isTrial(List<String> words) {
    return words.size() == CELLS
        && TRIAL.matcher(words.get(0)).matches()
        && words.get(1).matches("(?i)[NIE]");
  }

  /** Its cells are parted by one tab, two tabs or spaces. */
  private static List<String> words(Row row) {
    return List.of(Names.tidy(String.join(" ", row.filled())).split(" ", -1));
  }
}
