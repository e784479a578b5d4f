package org.preceptor.app.workflow.review;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.preceptor.app.report.HtmlReport;
import org.preceptor.app.report.PdfReport;
import org.preceptor.app.report.Report;
import org.preceptor.app.video.Stills;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.timeline.Time;

/** Writes a case's report as a PDF or as one HTML page, whichever the file's name asks for. */
public final class ExportReport {
  private final RedactedVideos videos;

  public ExportReport(Project project) {
    videos = new RedactedVideos(project);
  }

  /** Returns a sentence for anything that the report had to do without. */
  public List<String> write(CaseWork work, Destination file) {
    boolean pdf = file.ending("A report", ".pdf", ".html", ".htm").equals(".pdf");
    List<String> warnings = new ArrayList<>();
    Report report = new Report(work, stills(work, warnings), ZoneId.systemDefault());
    if (pdf) {
      PdfReport printed = PdfReport.of(report);
      file.write(printed.bytes());
      warnings.addAll(printed.warnings());
    } else {
      file.write(HtmlReport.of(report));
    }
    return warnings;
  }

  private Map<Time, byte[]> stills(CaseWork work, List<String> warnings) {
    List<Time> moments =
        work.assessments().stream()
            .flatMap(each -> each.comments().stream())
            .map(Comment::time)
            .toList();
    if (moments.isEmpty() || !work.subject().hasVideo()) {
      return Map.of();
    }
    try {
      return Stills.jpegs(videos.open(work.subject()), moments);
    } catch (BadInputException unreadable) {
      warnings.add("The report has no stills. " + unreadable.getMessage());
      return Map.of();
    }
  }
}
