package org.preceptor.app.cli.cases;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.CaseLabel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "relink", description = "Finds videos that have moved, by their content.")
final class RelinkCommand extends ProjectAction {
  @Parameters(
      index = "1",
      paramLabel = "VIDEO|FOLDER",
      description = "One of the videos in its new place, or a folder to search.")
  Path clue;

  record Result(List<String> relinked, List<String> missing) {}

  @Override
  public void run(Project project, Terminal terminal) {
    RelinkVideos.Result found =
        new RelinkVideos(project, terminal.rater())
            .from(
                clue,
                (file, done, total) ->
                    terminal.progress().update("Searching", (double) done / total));
    terminal.result(
        new Result(texts(found.relinked()), texts(found.stillMissing())), found.sentence());
  }

  private static List<String> texts(List<CaseLabel> labels) {
    return labels.stream().map(CaseLabel::text).toList();
  }
}
