package org.preceptor.store.exchange.table;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.TextFile;

/** A spreadsheet that a user gave: delimited text or an XLSX workbook, told apart by content. */
public final class TableFile {
  private final String name;
  private final List<? extends Table> readings;

  public TableFile(String name, List<? extends Table> readings) {
    this.name = name;
    this.readings = readings;
  }

  public static TableFile read(Path file) {
    return read(file, () -> TextFile.read(file));
  }

  /** As {@link #read(Path)}, where the user can name the encoding of text. */
  public static TableFile read(Path file, Optional<Charset> encoding) {
    return read(file, () -> TextFile.read(file, encoding));
  }

  private static TableFile read(Path file, Supplier<TextFile> text) {
    return WorkbookTable.isWorkbook(file)
        ? new TableFile(InputFiles.name(file), WorkbookTable.sheetsOf(file))
        : of(text.get());
  }

  public static TableFile of(TextFile file) {
    return new TableFile(file.name(), TextTable.readings(file));
  }

  /** Whether a file's name says that it is meant as a spreadsheet. */
  public static boolean isNamedAsOne(Path file) {
    return InputFiles.name(file).matches("(?i).+\\.(csv|tsv|xls[xm]?|ods)");
  }

  /** What errors call it. */
  public String name() {
    return name;
  }

  /** Its separators or its sheets. The right one is the first under which a header appears. */
  public List<Table> readings() {
    return List.copyOf(readings);
  }

  /** The same under the headings that the user has matched. */
  public TableFile renamed(Mapping columns) {
    return columns.equals(Mapping.NONE)
        ? this
        : new TableFile(
            name, readings.stream().map(table -> RenamedTable.of(table, columns)).toList());
  }
}
