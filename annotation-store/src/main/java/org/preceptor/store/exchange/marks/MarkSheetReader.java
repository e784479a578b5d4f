package org.preceptor.store.exchange.marks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.exchange.CasePart;

/** A spreadsheet with a row for each mark, and its {@link CoverageSheet} if it has one. */
final class MarkSheetReader implements MarkReader {
  @Override
  public String title() {
    return "a sheet with the headings case, label, start and end";
  }

  @Override
  public List<ImportedMarks> read(MarkSource source) {
    List<MarkSheet> sheets = MarkSheet.in(source, source.tables());
    Map<CasePart, List<Mark>> marks = new LinkedHashMap<>();
    Map<CasePart, List<Coverage>> coverage = new LinkedHashMap<>();
    for (MarkSheet sheet : sheets) {
      sheet.forEach(
          (part, mark, row) -> marks.computeIfAbsent(part, any -> new ArrayList<>()).add(mark));
      sheet.noteUnusedColumns();
    }
    if (!sheets.isEmpty()) {
      CoverageSheet.read(
          source,
          (part, looked) -> coverage.computeIfAbsent(part, any -> new ArrayList<>()).add(looked));
    }
    boolean countsFrames = sheets.stream().anyMatch(MarkSheet::countsFrames);
    List<ImportedMarks> cases =
        Stream.concat(marks.keySet().stream(), coverage.keySet().stream())
            .distinct()
            .map(
                part -> {
                  MarkSet all =
                      new MarkSet(
                          marks.getOrDefault(part, List.of()),
                          coverage.getOrDefault(part, List.of()));
                  return new ImportedMarks(part, all, all.end(), countsFrames);
                })
            .toList();
    return source.chosenCase().map(label -> only(label, cases, source.name())).orElse(cases);
  }

  private static List<ImportedMarks> only(CaseLabel label, List<ImportedMarks> cases, String file) {
    List<ImportedMarks> chosen =
        cases.stream().filter(each -> each.label().key().equals(label.key())).toList();
    if (chosen.isEmpty() && !cases.isEmpty()) {
      throw new BadInputException(
          "%s has no marks on %s, only on %s."
              .formatted(
                  file, label, CaseLabel.some(cases.stream().map(ImportedMarks::label).toList())));
    }
    return chosen;
  }
}
