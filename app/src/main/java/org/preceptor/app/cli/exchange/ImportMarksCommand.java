package org.preceptor.app.cli.exchange;

import java.util.Optional;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.exchange.ImportMarks;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "marks",
    description = "Imports instruments, actions, events and boxes, in whichever format they are.")
final class ImportMarksCommand extends FrameFilesAction {
  @Option(names = "--rater", required = true, paramLabel = "NAME", description = "Who marked them.")
  String rater;

  @Mixin TierOptions tiers;

  @Mixin SheetOptions sheet;

  @Override
  public void run(Project project, Terminal terminal) {
    var request =
        new ImportMarks.Request(
            paths, new Author.Person(rater), fps, tiers.with(caseId, sheet, Optional.empty()));
    ImportMarks importer = new ImportMarks(project);
    ImportCommand.print(
        terminal,
        "Cases' marks",
        sheet.dryRun
            ? ImportCommand.rehearsed(importer.preview(request).outcome(), terminal)
            : importer.run(request));
  }
}
