package org.preceptor.app.cli.models;

import java.util.List;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.analyse.AnalyseCases;
import org.preceptor.app.workflow.models.analyse.PreLabel;
import org.preceptor.app.workflow.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "rank",
    description = "Lists the pre-labelled cases by how much a label would help.")
class RankCommand extends ProjectAction {
  @Mixin KindOptions which;

  record Entry(String id, double worth, String reason) {}

  record Result(String model, List<Entry> cases, List<String> undrafted) {}

  @Command(
      name = "prelabel",
      description = "Has the current model draft the cases that nobody has done, and ranks them.")
  static final class AfterDrafting extends RankCommand {
    @Mixin ComputeOptions compute;

    @Override
    PreLabel.Backlog backlog(PreLabel workflow, SavedModel model, Terminal terminal) {
      return compute.run(
          terminal, controls -> workflow.run(model, controls, AnalyseCases.Listener.NONE));
    }
  }

  PreLabel.Backlog backlog(PreLabel workflow, SavedModel model, Terminal terminal) {
    return workflow.backlog(model);
  }

  @Override
  public final void run(Project project, Terminal terminal) {
    SavedModel model = new Models(project).requireCurrent(which.procedureId(project), which.kind);
    PreLabel.Backlog backlog = backlog(new PreLabel(project, terminal.weights()), model, terminal);
    backlog.failures().forEach(terminal::reject);
    Result result =
        new Result(
            model.name(),
            backlog.ranked().stream()
                .map(each -> new Entry(each.subject().label().text(), each.worth(), each.reason()))
                .toList(),
            backlog.undrafted().stream().map(each -> each.label().text()).toList());
    terminal.result(result, describe(result));
  }

  private static String describe(Result result) {
    String ranked =
        result.cases().isEmpty()
            ? "No case has a draft by %s and still needs a person.\n".formatted(result.model())
            : "Drafted by %s, the most helpful to label first:\n".formatted(result.model())
                + Columns.of("  ", result.cases(), each -> List.of(each.id(), each.reason()));
    return result.undrafted().isEmpty()
        ? ranked
        : "%s\nNot drafted yet: %d. Run \"preceptor prelabel\"."
            .formatted(ranked.stripTrailing(), result.undrafted().size());
  }
}
