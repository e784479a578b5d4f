package org.preceptor.app.cli.models.evaluate;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.evaluate.CompareMeanings;
import org.preceptor.app.workflow.models.evaluate.EvaluateReports;
import org.preceptor.app.workflow.models.evaluate.ReportEvaluation;
import org.preceptor.app.workflow.models.evaluate.ReportPairs;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.metrics.ReportScores;
import org.preceptor.inference.metrics.VideoControls;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "reports",
    description = "Scores a model's drafts, or a file of reports, against references and controls.")
final class EvaluateReportsCommand extends Action {
  /**
   * What was scored, so that a script can score it in other ways. Drafts are in the cases' order.
   */
  record Texts(List<String> drafts, Optional<String> typical, String zeroed) {}

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROJECT",
      description = "The project whose model to evaluate. Without it, two files are compared.")
  Optional<Path> folder = Optional.empty();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "CASES",
      description = "The cases to draft. The default is all that the model has not met.")
  Optional<String> cases = Optional.empty();

  @Option(names = "--model", paramLabel = "MODEL", description = "The default is the one in use.")
  Optional<String> model = Optional.empty();

  @Option(
      names = "--release",
      paramLabel = "NAME",
      description = "Draft this release's test cases.")
  Optional<String> release = Optional.empty();

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Changes how drafts are written, as for analyze.")
  Map<String, String> wording = new LinkedHashMap<>();

  @Option(
      names = "--references",
      paramLabel = "FILE",
      description = "The reports that should have been written, one a line.")
  Optional<Path> references = Optional.empty();

  @Option(
      names = "--candidates",
      paramLabel = "FILE",
      description = "The reports that were written, in the same order.")
  Optional<Path> candidates = Optional.empty();

  @Option(
      names = "--encoder",
      paramLabel = "MODEL",
      description = "Add BERTScore, with this BERT: its name on huggingface.co, or its folder.")
  Optional<String> encoder = Optional.empty();

  @Option(
      names = "--layer",
      paramLabel = "N",
      description =
          "The encoder's layer to compare (default: 9 for bert-base-uncased, else the last).")
  Optional<Integer> layer = Optional.empty();

  @Mixin ComputeOptions compute;

  @Override
  public void run(Terminal terminal) {
    if (layer.isPresent() && encoder.isEmpty()) {
      throw new BadInputException("--layer is for BERTScore, which needs --encoder.");
    }
    boolean aboutAModel =
        folder.isPresent() || model.isPresent() || release.isPresent() || !wording.isEmpty();
    if (folder.isPresent() && references.isEmpty() && candidates.isEmpty()) {
      ofModel(folder.get(), terminal);
    } else if (!aboutAModel && references.isPresent() && candidates.isPresent()) {
      ReportPairs pairs = ReportPairs.read(references.get(), candidates.get());
      ReportFigures figures =
          figures(
              terminal,
              "line",
              pairs.lines(),
              pairs.references(),
              pairs.candidates(),
              pairs.controls());
      terminal.result(figures.document(), figures.text());
    } else {
      throw new BadInputException("Give either a project, or both --references and --candidates.");
    }
  }

  private void ofModel(Path place, Terminal terminal) {
    try (Project project = Project.open(place)) {
      var request =
          new EvaluateReports.Request(model, cases.map(project::select), release, wording);
      EvaluateReports evaluator = new EvaluateReports(project, terminal.weights());
      ReportEvaluation found = compute.run(terminal, controls -> evaluator.run(request, controls));
      found.notes().forEach(terminal::note);
      List<String> ids =
          found.rows().stream().map(row -> row.facts().subject().label().text()).toList();
      ReportFigures words =
          figures(terminal, "id", ids, found.references(), found.drafts(), found.controls());
      ScoreFigures scores = ScoreFigures.of(found);
      Map<String, Object> document = words.document();
      document.putAll(
          Map.of(
              "model",
              found.model().name(),
              "synthetic",
              found.isSynthetic(),
              "scores",
              scores,
              "texts",
              new Texts(
                  found.drafts(),
                  VideoControls.mostTypical(found.lessons()),
                  found.zeroedDraft())));
      terminal.result(
          document,
          "Drafts by the model %s%s:\n%s\n%s"
              .formatted(
                  found.model().name(),
                  found.isSynthetic() ? ", of synthetic cases" : "",
                  words.text(),
                  scores.text()));
    }
  }

  private ReportFigures figures(
      Terminal terminal,
      String key,
      List<?> names,
      List<String> wanted,
      List<String> written,
      Optional<VideoControls> controls) {
    if (names.size() == 1) {
      terminal.note("CIDEr weighs words by how few references have them, so one pair scores 0.");
    }
    return new ReportFigures(
        key,
        names,
        ReportScores.of(wanted, written),
        encoder.map(bert -> bertScores(terminal, wanted, written, bert)),
        controls);
  }

  private List<Double> bertScores(
      Terminal terminal, List<String> wanted, List<String> written, String bert) {
    CompareMeanings compare = new CompareMeanings(terminal.home(), terminal.weights());
    OptionalInt chosen = layer.map(OptionalInt::of).orElseGet(OptionalInt::empty);
    return compute.run(terminal, controls -> compare.run(wanted, written, bert, chosen, controls));
  }
}
