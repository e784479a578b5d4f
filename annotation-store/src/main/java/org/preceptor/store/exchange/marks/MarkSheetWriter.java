package org.preceptor.store.exchange.marks;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Severity;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.table.Cells;

/** One spreadsheet for all cases, with a row for each mark and times in seconds. */
final class MarkSheetWriter implements MarkWriter {
  private static final String FILE = "marks.csv";

  @Override
  public String name() {
    return "csv";
  }

  @Override
  public Map<String, String> write(List<ExportedMarks> cases, Context context) {
    List<String> header = new ArrayList<>(List.of("case", "label", "start", "end", "lane"));
    header.addAll(MarkSheet.BOX);
    header.addAll(List.of("severity", "note"));
    StringBuilder text = new StringBuilder(Cells.line(',', header.toArray()));
    for (ExportedMarks each : cases) {
      each.marks().marks().forEach(mark -> text.append(line(each.subject().label(), mark)));
    }
    Map<String, String> files = new LinkedHashMap<>();
    files.put(FILE, text.toString());
    files.put(CoverageSheet.nameBeside(FILE), CoverageSheet.write(cases));
    return files;
  }

  static String seconds(Time time) {
    return plain(BigDecimal.valueOf(time.micros(), 6));
  }

  private static String line(CaseLabel label, Mark mark) {
    Stream<String> cells =
        Stream.of(
            label.text(),
            mark.label(),
            seconds(mark.start()),
            mark.end().map(MarkSheetWriter::seconds).orElse(""),
            mark.lane());
    Stream<String> sides =
        mark.box()
            .map(
                box ->
                    Stream.of(box.x(), box.y(), box.width(), box.height())
                        .map(share -> plain(BigDecimal.valueOf(share))))
            .orElseGet(() -> MarkSheet.BOX.stream().map(side -> ""));
    Stream<String> detail =
        Stream.of(
            mark.detail().severity().map(Severity::title).orElse(""),
            mark.detail().note().orElse(""));
    return Cells.line(',', Stream.concat(Stream.concat(cells, sides), detail).toArray());
  }

  /** Without trailing zeros, and never as 1E+2. */
  private static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }
}
