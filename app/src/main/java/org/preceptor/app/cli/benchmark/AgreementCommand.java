package org.preceptor.app.cli.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.benchmark.MeasureAgreement;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.agreement.Agreement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "agreement",
    description = "Measures how far the raters agree on scores, phases and marks.")
final class AgreementCommand extends ProjectAction {
  @Option(names = "--cases", paramLabel = "CASES", description = "Which cases (default: all).")
  Optional<String> cases;

  @Option(
      names = "--model",
      split = ",",
      paramLabel = "MODEL",
      description = "Count a model as one more rater.")
  List<String> models = new ArrayList<>();

  @Option(
      names = "--picture",
      paramLabel = "FILE",
      description = "Also draw the plots, as .png or .svg.")
  Optional<Path> picture;

  @Mixin CountingOptions counting;

  @Override
  public void run(Project project, Terminal terminal) {
    MeasureAgreement measuring = new MeasureAgreement(project);
    Agreement agreement =
        measuring.of(measuring.read(cases.map(project::select)), counting.in(project, models));
    picture.ifPresent(
        file -> MeasureAgreement.draw(agreement, Destination.of(project, file, terminal::confirm)));
    agreement.notes().forEach(terminal::note);
    terminal.result(AgreementDocument.of(agreement), AgreementText.of(agreement));
  }
}
