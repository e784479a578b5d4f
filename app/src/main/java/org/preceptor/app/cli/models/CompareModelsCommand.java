package org.preceptor.app.cli.models;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.evaluate.CompareModels;
import org.preceptor.app.workflow.models.evaluate.ModelComparison;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Marks two models on cases that neither learnt from.")
final class CompareModelsCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "MODEL", description = "The new model.")
  String name;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "OTHER",
      description = "The default is the model in use, or else the one that MODEL replaced.")
  Optional<String> other = Optional.empty();

  @Mixin ComputeOptions compute;

  record Mark(String id, double model, double other) {}

  record Result(
      String model,
      String other,
      String measure,
      double mean,
      double otherMean,
      Optional<String> better,
      List<Mark> cases,
      List<String> notes) {}

  @Override
  public void run(Project project, Terminal terminal) {
    Models models = new Models(project);
    CompareModels comparer = new CompareModels(project, terminal.weights());
    SavedModel model = models.require(name);
    SavedModel rival =
        other
            .map(models::require)
            .or(() -> comparer.rivalOf(model))
            .orElseThrow(
                () ->
                    new BadInputException(
                        model.name()
                            + " is in use and replaced nothing. Name another model to compare it"
                            + " with."));
    ModelComparison found = compute.run(terminal, controls -> comparer.run(model, rival, controls));
    terminal.result(
        new Result(
            model.name(),
            rival.name(),
            model.kind() == ModelTask.PHASES ? "accuracy" : "error",
            found.challengersMean(),
            found.holdersMean(),
            found.winner().map(SavedModel::name),
            found.rows().stream()
                .map(row -> new Mark(row.subject().label().text(), row.challenger(), row.holder()))
                .toList(),
            found.notes()),
        describe(found));
  }

  private static String describe(ModelComparison found) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("CASE", found.challenger().name(), found.holder().name()));
    for (ModelComparison.Row row : found.rows()) {
      rows.add(
          List.of(
              row.subject().label().text(),
              found.words(row.challenger()),
              found.words(row.holder())));
    }
    rows.add(
        List.of("Mean", found.words(found.challengersMean()), found.words(found.holdersMean())));
    String synthetic = found.rows().get(0).subject().synthetic() ? ", on synthetic cases" : "";
    return String.join(
        "\n",
        found.measure() + synthetic + ":",
        Columns.of("  ", rows).stripTrailing(),
        found.summary(),
        String.join("\n", found.notes()));
  }
}
