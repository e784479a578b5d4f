package org.preceptor.app.cli.benchmark;

import java.util.List;
import java.util.Map;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.agreement.Disagreement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "disagreements",
    description = "Lists the cases on which raters differ, largest first.")
final class DisagreementsCommand extends ProjectAction {
  @Mixin CountingOptions counting;

  record Entry(
      String id,
      int points,
      double scoreShare,
      double phaseShare,
      boolean settled,
      boolean stale) {}

  @Override
  public void run(Project project, Terminal terminal) {
    List<Disagreement> all =
        Disagreement.among(project.store().work().byPeople(), counting.in(project, List.of()));
    terminal.result(
        Map.of("cases", all.stream().map(DisagreementsCommand::entry).toList()),
        all.isEmpty()
            ? "No two raters differ on any case."
            : Columns.of(
                "",
                all,
                each ->
                    List.of(
                        each.subject().label().text(),
                        each.summary(),
                        each.settled() ? "has a consensus" : "")));
  }

  private static Entry entry(Disagreement each) {
    return new Entry(
        each.subject().label().text(),
        each.points(),
        each.scoreShare(),
        each.phaseShare(),
        each.settled(),
        each.stale());
  }
}
