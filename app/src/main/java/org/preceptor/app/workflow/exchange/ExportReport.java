package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.time.ZoneId;
import org.preceptor.app.report.HtmlReport;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.InputFiles;

/** Writes a case's report as a file. */
public final class ExportReport {
  private final Project project;

  public ExportReport(Project project) {
    this.project = project;
  }

  /** Writes one self-contained HTML page. */
  public void write(Case subject, Path file) {
    // Also keeps a slip of the hand from writing over a video or the project's database.
    if (!InputFiles.name(file).matches("(?i).+\\.html?")) {
      throw new BadInputException(
          "A report is written as HTML, so %s should end in .html. For a PDF, print that page from a browser."
              .formatted(file));
    }
    AtomicFile.write(
        file, HtmlReport.of(project.store().work().on(subject.id()), ZoneId.systemDefault()));
  }
}
