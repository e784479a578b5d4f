package org.preceptor.store.exchange.sheets;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.Table;
import org.preceptor.store.exchange.table.TableFile;

/**
 * A spreadsheet with a row for each video or case. Its cells are kept as they were typed, to be
 * checked where the user can correct them.
 *
 * @param ignoredColumns the headings that were not understood
 */
public record CaseSheet(List<Entry> entries, List<String> ignoredColumns) {
  private static final int MAX_ROWS = 100_000;
  private static final Set<String> UNKNOWN = Set.of("na", "nan", "null", "unknown", "-", "–", "?");
  private static final List<String> FILE =
      List.of(
          "file",
          "file name",
          "video",
          "video file",
          "video name",
          "video id",
          "recording",
          "path");

  /**
   * One row.
   *
   * @param video the file that it is about, with or without folders and extension; else its id
   * @param fields without the empty ones
   */
  public record Entry(String place, String video, Map<CaseField, String> fields) {}

  /** The header is the first row that names the file or the id, and one thing more. */
  public static CaseSheet read(TableFile file) {
    for (Table table : file.readings()) {
      for (Row row : table.head()) {
        Map<CaseField, Integer> columns = new EnumMap<>(CaseField.class);
        for (CaseField field : CaseField.values()) {
          row.column(field.headings()).ifPresent(column -> columns.put(field, column));
        }
        OptionalInt video = row.column(FILE);
        if (video.isPresent()
            ? !columns.isEmpty()
            : columns.containsKey(CaseField.ID) && columns.size() > 1) {
          return read(table, row, video, columns);
        }
      }
    }
    throw new BadInputException(
        file.name()
            + " has no header row with a \"file\" or \"id\" column and one of procedure, trainee,"
            + " training year, date and difficulty.");
  }

  /** "Na" may be somebody's name, so only numbers and dates can be marked unknown in words. */
  private static boolean saysNothing(CaseField field, String cell) {
    boolean named = field == CaseField.ID || field == CaseField.TRAINEE;
    return cell.isEmpty() || (!named && UNKNOWN.contains(Names.looseKey(cell)));
  }

  private static CaseSheet read(
      Table table, Row header, OptionalInt video, Map<CaseField, Integer> columns) {
    columns.values().forEach(header::requireOnlyOne);
    List<Entry> entries = new ArrayList<>();
    table.forEachUnder(
        header,
        row -> {
          table.requireWithin(header, row);
          Map<CaseField, String> fields = new EnumMap<>(CaseField.class);
          columns.forEach((field, column) -> fields.put(field, Names.tidy(row.cell(column))));
          fields.entrySet().removeIf(cell -> saysNothing(cell.getKey(), cell.getValue()));
          String name = video.isPresent() ? Names.tidy(row.cell(video.getAsInt())) : "";
          if (!fields.isEmpty()) {
            entries.add(
                new Entry(
                    row.place(),
                    name.isEmpty() ? fields.getOrDefault(CaseField.ID, "") : name,
                    fields));
          }
          if (entries.size() > MAX_ROWS) {
            throw new BadInputException("a sheet holds at most " + MAX_ROWS + " cases.");
          }
        });
    if (entries.isEmpty()) {
      throw new BadInputException(header.file() + " has a header, but no cases under it.");
    }
    return new CaseSheet(
        List.copyOf(entries),
        header.headingsBesides(
            IntStream.concat(
                columns.values().stream().mapToInt(Integer::intValue), video.stream())));
  }
}
