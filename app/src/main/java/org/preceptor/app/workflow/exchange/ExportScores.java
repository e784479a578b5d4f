package org.preceptor.app.workflow.exchange;

import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.exchange.sheets.ScoreSheetWriter;
import org.preceptor.store.exchange.table.SheetFormat;

/** Writes people's scores and narratives as a spreadsheet. A model's draft is never among them. */
public final class ExportScores {
  private final Project project;

  public ExportScores(Project project) {
    this.project = project;
  }

  /** Writes CSV or XLSX, as the file's name says: for a list of cases, or else for all. */
  public void write(Destination file, Optional<String> cases) {
    SheetFormat format = SheetFormat.of(file.path());
    WorkStore work = project.store().work();
    List<CaseWork> chosen =
        cases
            .map(
                list ->
                    project.select(list).stream().map(each -> work.byPeopleOn(each.id())).toList())
            .orElseGet(work::byPeople);
    List<CaseWork> scored =
        chosen.stream()
            .filter(each -> each.assessments().stream().anyMatch(ScoreSheetWriter::isWritten))
            .toList();
    if (scored.isEmpty()) {
      throw new BadInputException("Nobody has scored these cases yet. Nothing was exported.");
    }
    file.write(ScoreSheetWriter.write(scored, format));
  }
}
