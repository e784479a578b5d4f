package org.preceptor.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.app.workflow.evaluate.CompareMeanings;
import org.preceptor.app.workflow.evaluate.ReportPairs;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "reports",
    description = "Scores reports against references: BLEU, ROUGE-L, METEOR, CIDEr and BERTScore.")
final class EvaluateReportsCommand extends Action {
  @Option(
      names = "--references",
      required = true,
      paramLabel = "FILE",
      description = "The reports that should have been written, one a line.")
  Path references;

  @Option(
      names = "--candidates",
      required = true,
      paramLabel = "FILE",
      description = "The reports that were written, in the same order.")
  Path candidates;

  @Option(
      names = "--encoder",
      paramLabel = "MODEL",
      description = "Add BERTScore, with this BERT: its name on huggingface.co, or its folder.")
  Optional<String> encoder;

  @Option(
      names = "--layer",
      paramLabel = "N",
      description =
          "The encoder's layer to compare (default: 9 for bert-base-uncased, else the last).")
  Optional<Integer> layer;

  @Mixin ComputeOptions compute;

  @Override
  void run(Terminal terminal) {
    if (layer.isPresent() && encoder.isEmpty()) {
      throw new BadInputException("--layer is for BERTScore, which needs --encoder.");
    }
    ReportPairs pairs = ReportPairs.read(references, candidates);
    ReportFigures figures =
        new ReportFigures(
            pairs.lines(), pairs.scores(), encoder.map(bert -> bertScores(terminal, pairs, bert)));
    if (pairs.lines().size() == 1) {
      terminal.note("CIDEr weighs words by how few references have them, so one pair scores 0.");
    }
    terminal.result(figures.document(), figures.text());
  }

  private List<Double> bertScores(Terminal terminal, ReportPairs pairs, String bert) {
    CompareMeanings compare =
        new CompareMeanings(terminal.home(), ComputeOptions.weights(terminal));
    OptionalInt chosen = layer.map(OptionalInt::of).orElseGet(OptionalInt::empty);
    return compute.run(
        terminal,
        controls -> compare.run(pairs.references(), pairs.candidates(), bert, chosen, controls));
  }
}
