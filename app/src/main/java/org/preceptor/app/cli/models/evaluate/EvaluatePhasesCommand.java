package org.preceptor.app.cli.models.evaluate;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.evaluate.EvaluatePhases;
import org.preceptor.app.workflow.models.evaluate.PhaseEvaluation;
import org.preceptor.app.workflow.models.evaluate.Ribbons;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.inference.metrics.Protocol;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "phases",
    description = "Scores each predicted file against its namesake, at one sample a second.")
final class EvaluatePhasesCommand extends Action {
  private static final double CHOLEC80_FPS = 25;

  @Option(
      names = "--truth",
      required = true,
      paramLabel = "FOLDER",
      description = "The true phases, a file for each case.")
  Path truth;

  @Option(
      names = "--predicted",
      required = true,
      paramLabel = "FOLDER",
      description = "The predicted phases, as export phases --format cholec80 writes them.")
  Path predicted;

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "The rate that frame numbers count in (default: 25, as in Cholec80).")
  Optional<Double> fps;

  @Option(
      names = "--protocol",
      paramLabel = "PROTOCOL",
      description = "strict (the default), relaxed or relaxed-legacy.")
  String protocol = Protocol.STRICT.id();

  @Option(
      names = "--baseline",
      paramLabel = "FOLDER",
      description = "Another model's predictions, which split the phases into easy and hard.")
  Optional<Path> baseline;

  @Option(
      names = "--procedure",
      paramLabel = "NAME|FILE",
      description = "Whose phases they are (default: Cholec80's if they fit, else as labelled).")
  Optional<String> procedure;

  @Option(
      names = "--first-phase",
      paramLabel = "0|1",
      description = "The number of the first phase, where phases are numbers and none is 0.")
  Optional<Integer> firstPhase;

  @Option(
      names = "--picture",
      paramLabel = "FILE",
      description = "Draw the true and predicted timelines in a .png or .svg file.")
  Optional<Path> picture;

  @Override
  public void run(Terminal terminal) {
    PhaseEvaluation evaluation =
        EvaluatePhases.run(
            new EvaluatePhases.Request(
                truth,
                predicted,
                baseline,
                fps.orElse(CHOLEC80_FPS),
                protocol(),
                procedure.map(Definitions::procedure),
                firstPhase));
    if (fps.isEmpty()) {
      terminal.note("Frames were counted at 25 a second. For another rate, pass --fps.");
    }
    evaluation.notes().forEach(terminal::note);
    picture.ifPresent(file -> Ribbons.write(evaluation, Destination.of(file, terminal::confirm)));
    terminal.result(EvaluationDocument.of(evaluation), EvaluationText.of(evaluation));
  }

  private Protocol protocol() {
    return Arrays.stream(Protocol.values())
        .filter(each -> each.id().equals(Names.key(protocol)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no protocol \"%s\". Choose strict, relaxed or relaxed-legacy."
                        .formatted(protocol)));
  }
}
