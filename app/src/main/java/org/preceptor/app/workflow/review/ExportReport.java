package org.preceptor.app.workflow.review;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.preceptor.app.report.HtmlReport;
import org.preceptor.app.report.PdfReport;
import org.preceptor.app.report.Report;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.domain.history.SignedReport.Still;
import org.preceptor.store.domain.timeline.Time;

/**
 * Writes a case's report as a PDF or as one HTML page, whichever the file's name asks for. Each
 * method returns a sentence for anything that the report had to do without.
 */
public final class ExportReport {
  private final Store store;
  private final SignedReports signed;

  public ExportReport(Project project) {
    store = project.store();
    signed = new SignedReports(project);
  }

  /**
   * A signed version, counted from 1. With no number it is the last or, if nobody has signed, the
   * case as it stands.
   */
  public List<String> write(CaseId id, Optional<Integer> number, Destination file) {
    List<SignedReport> versions = signed.of(id);
    if (versions.isEmpty() && number.isEmpty()) {
      return write(store.work().on(id), file);
    }
    int chosen = number.orElse(versions.size());
    String listed =
        IntStream.range(0, versions.size())
            .mapToObj(i -> (i + 1) + " (" + signature(versions.get(i)) + ")")
            .collect(Collectors.joining(", "));
    if (chosen < 1 || chosen > versions.size()) {
      throw new BadInputException(
          "%s has no signed report %d. It has %s."
              .formatted(
                  store.cases().require(id).label(), chosen, listed.isEmpty() ? "none" : listed));
    }
    List<String> notes = write(versions.get(chosen - 1), UnaryOperator.identity(), file);
    if (number.isEmpty() && versions.size() > 1) {
      notes.add("This is the last of the signed reports " + listed + ".");
    }
    return notes;
  }

  /** As it was signed, or as much of that as {@code shown} lets the reader see. */
  public List<String> write(SignedReport report, UnaryOperator<CaseWork> shown, Destination file) {
    List<String> warnings = new ArrayList<>();
    Case subject = store.cases().require(report.work().subject().id());
    List<Still> stills = signed.stillsOf(report, subject, warnings::add);
    CaseWork work = shown.apply(report.asSigned());
    print(new Report(work, jpegs(stills), report.zone(), Optional.of(report)), file, warnings);
    return warnings;
  }

  /** The case as it stands, which nobody's signature covers. */
  public List<String> write(CaseWork work, Destination file) {
    List<String> warnings = new ArrayList<>();
    List<Still> stills = signed.stills(work.subject(), work, warnings::add).orElse(List.of());
    CaseWork unsigned =
        work.withAssessments(work.assessments().stream().map(Assessment::unsigned).toList());
    print(new Report(unsigned, jpegs(stills), ZoneId.systemDefault()), file, warnings);
    return warnings;
  }

  private static void print(Report report, Destination file, List<String> warnings) {
    if (file.ending("A report", ".pdf", ".html", ".htm").equals(".pdf")) {
      PdfReport printed = PdfReport.of(report);
      file.write(printed.bytes());
      warnings.addAll(printed.warnings());
    } else {
      file.write(HtmlReport.of(report));
    }
  }

  private static Map<Time, byte[]> jpegs(List<Still> stills) {
    return stills.stream()
        .collect(Collectors.toMap(Still::time, each -> Base64.getDecoder().decode(each.jpeg())));
  }

  private static String signature(SignedReport report) {
    return report.rater().name() + ", " + report.signedAt().atZone(report.zone()).toLocalDate();
  }
}
