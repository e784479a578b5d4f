package org.preceptor.app.cli.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.history.Revision;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "history", description = "Lists who changed what in a case, and when.")
final class HistoryCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
  String id;

  record Entry(
      UUID id,
      Optional<UUID> parent,
      String time,
      String author,
      String changed,
      String summary,
      Optional<String> wording) {
    static Entry of(Revision revision) {
      return new Entry(
          revision.id(),
          revision.parent(),
          Spelling.of(revision.time()),
          revision.author().name(),
          revision.kind().noun(),
          revision.change().summary(),
          revision.change().wording());
    }
  }

  @Override
  public void run(Project project, Terminal terminal) {
    List<Entry> entries =
        project.store().work().history(project.requireCase(id).id()).stream()
            .map(Entry::of)
            .toList();
    terminal.result(
        Map.of("revisions", entries),
        Columns.of("", entries, e -> List.of(e.time(), e.author(), e.changed(), e.summary())));
  }
}
