package org.preceptor.app.cli.cases;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.cases.ListCases;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Case;
import picocli.CommandLine.Command;

@Command(name = "cases", description = "Lists the cases.")
final class CasesCommand extends ProjectAction {
  record Entry(
      String id,
      @Nullable Double duration,
      Optional<String> trainee,
      Optional<String> date,
      OptionalInt trainingYear,
      OptionalInt difficulty,
      String procedure,
      boolean video,
      boolean synthetic,
      String status,
      boolean analysed) {}

  @Override
  public void run(Project project, Terminal terminal) {
    List<CaseSummary> cases = new ListCases(project).all();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("CASE", "LENGTH", "PROCEDURE", "TRAINEE", "STATUS"));
    cases.forEach(each -> rows.add(row(each)));
    terminal.result(
        Map.of("cases", cases.stream().map(CasesCommand::entry).toList()),
        cases.isEmpty()
            ? "There are no cases yet. Add videos with \"preceptor add\"."
            : Columns.of("", rows));
  }

  private static Entry entry(CaseSummary summary) {
    Case subject = summary.subject();
    return new Entry(
        subject.label().text(),
        CaseDocument.seconds(summary.duration()),
        subject.trainee(),
        subject.date().map(LocalDate::toString),
        subject.details().trainingYear(),
        subject.details().difficulty(),
        subject.procedure().id(),
        subject.hasVideo(),
        subject.synthetic(),
        status(summary),
        summary.analysed());
  }

  private static List<String> row(CaseSummary summary) {
    Case subject = summary.subject();
    return List.of(
        subject.label().text(),
        subject.hasVideo() ? summary.duration().clock() : "no video",
        subject.procedure().id() + (subject.synthetic() ? " (synthetic)" : ""),
        subject.trainee().orElse("-"),
        status(summary) + (summary.analysed() ? ", analysed" : ""));
  }

  private static String status(CaseSummary summary) {
    return Spelling.of(summary.status());
  }
}
