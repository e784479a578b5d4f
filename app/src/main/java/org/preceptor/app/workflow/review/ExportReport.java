package org.preceptor.app.workflow.review;

import java.awt.image.BufferedImage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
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
  /** Dots to the inch, at which small print can be read in the window. */
  private static final int PREVIEW_RESOLUTION = 132;

  /** A report's pages as pictures, and a sentence for anything that it had to do without. */
  public record Preview(List<BufferedImage> pages, List<String> warnings) {}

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
  public Report choose(CaseId id, Optional<Integer> number, Consumer<String> notes) {
    List<SignedReport> versions = signed.of(id);
    if (versions.isEmpty() && number.isEmpty()) {
      return Report.unsigned(store.work().on(id));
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
    if (number.isEmpty() && versions.size() > 1) {
      notes.accept("This is the last of the signed reports " + listed + ".");
    }
    return Report.of(versions.get(chosen - 1));
  }

  /** Writes the version that {@link #choose} does. */
  public List<String> write(CaseId id, Optional<Integer> number, Destination file) {
    List<String> notes = new ArrayList<>();
    notes.addAll(write(choose(id, number, notes::add), file));
    return notes;
  }

  /** The case as it stands, which nobody's signature covers. */
  public List<String> write(CaseWork work, Destination file) {
    return write(Report.unsigned(work), file);
  }

  /** With the stills and earlier cases that were sealed or, if it is unsigned, those of today. */
  public List<String> write(Report report, Destination file) {
    List<String> warnings = new ArrayList<>();
    Case subject = store.cases().require(report.work().subject().id());
    List<Still> stills =
        report
            .seal()
            .map(seal -> signed.stillsOf(seal, subject, warnings::add))
            .or(() -> signed.stills(subject, report.work(), warnings::add))
            .orElse(List.of());
    Report whole =
        report.seal().isPresent()
            ? report
            : report.after(EarlierCases.before(report.work(), store));
    print(whole.withStills(jpegs(stills)), file, warnings);
    return warnings;
  }

  /** What signing an assessment now would seal. Nothing is saved. */
  public SignedReport sealFor(CaseId id, Assessment assessment) {
    Assessment asSigned = assessment.signed(Instant.now());
    return signed.sealOf(
        store.work().on(id).with(asSigned), asSigned, store.signedReports().of(id));
  }

  /** The PDF of a seal that is still to be made, or of as much of it as is {@code shown}. */
  public Preview preview(SignedReport seal, UnaryOperator<CaseWork> shown) {
    List<String> warnings = new ArrayList<>();
    Case subject = store.cases().require(seal.work().subject().id());
    List<Still> stills = signed.stills(subject, seal.work(), warnings::add).orElse(List.of());
    PdfReport printed = PdfReport.of(Report.of(seal).showing(shown).withStills(jpegs(stills)));
    warnings.addAll(printed.warnings());
    return new Preview(printed.pages(PREVIEW_RESOLUTION), warnings);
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
