package org.preceptor.app.cli.exchange;

import java.util.Optional;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.exchange.ImportMarks;
import org.preceptor.app.workflow.exchange.ImportResult;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseLabel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "marks",
    description = "Imports instruments, actions, events and boxes, in whichever format they are.")
final class ImportMarksCommand extends FrameFilesAction {
  @Option(names = "--rater", required = true, paramLabel = "NAME", description = "Who marked them.")
  String rater;

  @Mixin AnswerOptions answers;

  @Override
  public void run(Project project, Terminal terminal) {
    var request =
        new ImportMarks.Request(
            paths,
            new Author.Person(rater),
            caseId.map(CaseLabel::new),
            fps,
            answers.with(Optional.empty()));
    ImportResult result = new ImportMarks(project).run(request);
    result.notes().forEach(terminal::note);
    terminal.result(result, result.sentence("Cases' marks"));
  }
}
