package org.preceptor.store.exchange.table;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.InputFiles;

/**
 * The kinds of spreadsheet that can be written. Text stays text in both, and is never a formula.
 */
public enum SheetFormat {
  CSV,
  XLSX;

  /** The one that a file's extension asks for. */
  public static SheetFormat of(Path file) {
    return Stream.of(values())
        .filter(format -> Names.key(InputFiles.name(file)).endsWith("." + format.extension()))
        .findFirst()
        .orElseThrow(() -> new BadInputException(file + " should end in .csv or .xlsx."));
  }

  public String extension() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** A file of these rows, of which the first is the header. A cell is a number or text. */
  public byte[] write(String title, List<List<Object>> rows) {
    return switch (this) {
      case CSV ->
          rows.stream()
              .map(row -> Cells.line(',', row.toArray()))
              .collect(Collectors.joining())
              .getBytes(StandardCharsets.UTF_8);
      case XLSX -> workbook(title, rows);
    };
  }

  private static byte[] workbook(String title, List<List<Object>> rows) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "Preceptor", null)) {
      Worksheet sheet = book.newWorksheet(title);
      for (int row = 0; row < rows.size(); row++) {
        for (int column = 0; column < rows.get(row).size(); column++) {
          Object cell = rows.get(row).get(column);
          if (cell instanceof Number number) {
            sheet.value(row, column, number);
          } else if (!cell.toString().isEmpty()) {
            sheet.value(row, column, cell.toString());
          }
        }
      }
      sheet.range(0, 0, 0, rows.get(0).size() - 1).style().bold().set();
      sheet.freezePane(0, 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
