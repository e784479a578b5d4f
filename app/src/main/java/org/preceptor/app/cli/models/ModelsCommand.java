package org.preceptor.app.cli.models;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "models",
    description = "Lists, compares, chooses, exports and imports a project's models.",
    subcommands = {
      ModelsCommand.ListModels.class,
      ModelFileCommands.Show.class,
      ModelsCommand.Use.class,
      ModelFileCommands.Export.class,
      ModelFileCommands.Import.class,
      CompareModelsCommand.class,
      GoBackCommand.class
    })
final class ModelsCommand {
  record Entry(
      String name,
      ModelTask kind,
      Preset preset,
      String procedure,
      boolean current,
      boolean starter,
      boolean synthetic,
      String trained,
      int trainingCases,
      Map<String, Double> metrics,
      List<String> cautions) {
    static Entry of(SavedModel model, Models models) {
      ModelCard card = model.card();
      return new Entry(
          model.name(),
          card.kind(),
          card.preset(),
          card.validFor().procedure(),
          models.isCurrent(model),
          model.starter(),
          card.validFor().synthetic(),
          card.snapshot().trained().toString(),
          card.snapshot().training().size(),
          card.metrics(),
          card.cautions());
    }

    List<String> row() {
      return List.of(
          name,
          kind.id(),
          procedure + (synthetic ? " (synthetic)" : ""),
          preset.id(),
          Integer.toString(trainingCases),
          current ? "yes" : "-");
    }
  }

  @Command(name = "list", description = "Lists the models that the project can run.")
  static final class ListModels extends ProjectAction {
    @Override
    public void run(Project project, Terminal terminal) {
      Models models = new Models(project);
      Models.Listing listing = models.list();
      listing.damaged().forEach(terminal::reject);
      List<Entry> entries = listing.models().stream().map(each -> Entry.of(each, models)).toList();
      List<List<String>> rows = new ArrayList<>();
      rows.add(List.of("MODEL", "KIND", "VALID FOR", "PRESET", "CASES", "CURRENT"));
      entries.forEach(entry -> rows.add(entry.row()));
      terminal.result(Map.of("models", entries), Columns.of("", rows));
    }
  }

  @Command(name = "use", description = "Makes a model the one that analyses its procedure.")
  static final class Use extends ProjectAction {
    @Parameters(index = "1", paramLabel = "MODEL", description = "The model's name.")
    String name;

    @Override
    public void run(Project project, Terminal terminal) {
      Models models = new Models(project);
      Entry entry = Entry.of(models.use(name), models);
      terminal.result(
          entry,
          "%s is now the current model of %s for %s."
              .formatted(entry.name(), entry.kind().id(), entry.procedure()));
    }
  }
}
