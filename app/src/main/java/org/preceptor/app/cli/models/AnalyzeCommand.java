package org.preceptor.app.cli.models;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.analyse.AnalyseCases;
import org.preceptor.app.workflow.models.analyse.AnalysisRequest;
import org.preceptor.app.workflow.models.analyse.MapHeat;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.PhaseRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyze",
    aliases = "analyse",
    description = "Runs models on cases, and stores their timelines and draft reports.")
final class AnalyzeCommand extends ProjectAction {
  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "CASES",
      description = "The cases to analyse. The default is all that a model can run on.")
  Optional<String> cases = Optional.empty();

  @Option(
      names = "--phase-model",
      paramLabel = "MODEL",
      description = "Run this phase model. Naming one kind of model runs only that kind.")
  Optional<String> phaseModel = Optional.empty();

  @Option(names = "--report-model", paramLabel = "MODEL", description = "Run this report model.")
  Optional<String> reportModel = Optional.empty();

  @Option(
      names = "--online",
      description = "Find each frame's phase without sight of later frames, as \"MODEL (online)\".")
  boolean online;

  @Option(
      names = "--heat-maps",
      description = "Also store the heat maps, so that the window shows them at once.")
  boolean heatMaps;

  @Option(
      names = "--guided-by",
      paramLabel = "RATER",
      description = "Take this rater's phases as fixed, and give the timeline around them.")
  Optional<String> guide = Optional.empty();

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description =
          "Changes how drafts are written: prompt, decoding (greedy, beam or sampled) or"
              + " maxTokens.")
  Map<String, String> wording = new LinkedHashMap<>();

  @Mixin ComputeOptions compute;

  record Entry(
      String id,
      boolean synthetic,
      Optional<String> phaseModel,
      boolean recognised,
      Optional<String> reportModel,
      boolean withheld,
      List<String> cautions) {
    static Entry of(AnalyseCases.Analysed analysed) {
      return new Entry(
          analysed.subject().label().text(),
          analysed.subject().synthetic(),
          analysed.timeline().map(run -> run.model().name()),
          analysed.timeline().filter(run -> !run.track().isEmpty()).isPresent(),
          analysed.report().map(report -> report.model().name()),
          analysed.report().filter(DraftReport::withheld).isPresent(),
          analysed.timeline().map(PhaseRun::cautions).orElse(List.of()));
    }

    String line() {
      List<String> made = new ArrayList<>();
      phaseModel.ifPresent(
          model -> made.add((recognised ? "a draft timeline by " : "no timeline by ") + model));
      reportModel.ifPresent(
          model ->
              made.add((withheld ? "a withheld draft report by " : "a draft report by ") + model));
      return id + (synthetic ? " (synthetic)" : "") + ": " + String.join(" and ", made);
    }
  }

  record Result(List<Entry> cases, List<String> failures) {}

  @Override
  public void run(Project project, Terminal terminal) {
    if (online && heatMaps) {
      throw new BadInputException(
          "An online run has no heat maps. Leave out one of the two options.");
    }
    Map<ModelTask, String> named = new EnumMap<>(ModelTask.class);
    phaseModel.ifPresent(name -> named.put(ModelTask.PHASES, name));
    reportModel.ifPresent(name -> named.put(ModelTask.REPORTS, name));
    AnalysisRequest request =
        new AnalysisRequest(
            cases.map(project::select),
            named,
            online ? Causality.NONE : Causality.ALLOWED,
            wording,
            guide.map(Author.Person::new));
    AnalyseCases analyst = new AnalyseCases(project, terminal.weights());
    AnalyseCases.Outcome outcome =
        compute.run(
            terminal, controls -> analyst.run(request, controls, AnalyseCases.Listener.NONE));
    outcome.notes().forEach(terminal::note);
    outcome.failures().forEach(terminal::reject);
    if (heatMaps) {
      outcome.analysed().forEach(each -> mapHeat(each, project, terminal));
    }
    List<Entry> entries = outcome.analysed().stream().map(Entry::of).toList();
    terminal.result(new Result(entries, outcome.failures()), describe(entries, outcome.models()));
  }

  private void mapHeat(AnalyseCases.Analysed analysed, Project project, Terminal terminal) {
    MapHeat mapper = new MapHeat(project, terminal.weights());
    for (PhaseRun run : analysed.timeline().stream().toList()) {
      String model = run.model().name();
      if (new Models(project).require(model).sees()) {
        compute.run(terminal, controls -> mapper.draw(analysed.subject(), model, controls));
      } else {
        terminal.note(model + " does not look at parts of the picture, so it has no heat maps.");
      }
    }
  }

  private String describe(List<Entry> entries, List<SavedModel> models) {
    if (entries.isEmpty()) {
      return "No case was analysed.";
    }
    // A model's own cautions hold for every case, so they are said once.
    List<String> general =
        models.stream().flatMap(model -> model.card().cautions().stream()).toList();
    List<String> lines = new ArrayList<>();
    for (Entry entry : entries) {
      lines.add(entry.line());
      entry.cautions().stream()
          .filter(caution -> !general.contains(caution))
          .forEach(caution -> lines.add("  Caution: " + caution));
    }
    for (SavedModel model : models) {
      model.card().cautions().forEach(caution -> lines.add(model.name() + ": " + caution));
    }
    lines.add("To see one: preceptor show \"%s\" \"%s\"".formatted(folder, entries.get(0).id()));
    return String.join("\n", lines);
  }
}
