package org.preceptor.app.cli.exchange;

import java.util.Optional;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.report.Report;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.review.ExportReport;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import picocli.CommandLine.Option;

/** The options that choose among a case's signed reports and the case as it stands. */
final class ReportVersion {
  @Option(
      names = "--signed",
      paramLabel = "N",
      description = "Which signed version, from 1 (default: the last, if there is any).")
  Optional<Integer> signed = Optional.empty();

  @Option(names = "--current", description = "The case as it stands, without signatures.")
  boolean current;

  Report of(Project project, String label, Terminal terminal) {
    if (current && signed.isPresent()) {
      throw new BadInputException("Give --signed or --current, not both.");
    }
    CaseId id = project.requireCase(label).id();
    return current
        ? Report.unsigned(project.store().work().on(id))
        : new ExportReport(project).choose(id, signed, terminal::note);
  }
}
