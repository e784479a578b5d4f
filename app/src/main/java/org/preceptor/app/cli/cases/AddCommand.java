package org.preceptor.app.cli.cases;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.cases.AddVideos;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Case;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "add", description = "Adds videos as cases. The videos are never changed.")
final class AddCommand extends ProjectAction {
  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "VIDEO|FOLDER",
      description = "Videos, or folders to search.")
  List<Path> paths;

  @Option(
      names = "--id",
      paramLabel = "ID",
      description = "The case's id (default: the file's stem).")
  Optional<String> id;

  @Option(names = "--parts", description = "Join the files into one case, in the order given.")
  boolean parts;

  @Mixin DetailOptions details;

  @Option(names = "--copy", description = "Copy the videos into the project.")
  boolean copy;

  @Option(
      names = "--procedure",
      paramLabel = "NAME|FILE",
      description = "The kind of operation (default: the project's).")
  Optional<String> procedure;

  record Added(String id, double duration) {}

  record Result(List<Added> added, List<String> notes, List<String> problems) {}

  @Override
  public void run(Project project, Terminal terminal) {
    AddVideos.Result result =
        new AddVideos(project, terminal.rater())
            .add(
                new AddVideos.Request(
                    paths,
                    id,
                    parts,
                    details.on(CaseForm.BLANK).details(),
                    procedure.map(project.protocols()::procedure),
                    Optional.empty(),
                    copy),
                (file, done, total) ->
                    terminal.progress().update("Reading the videos", (double) done / total));
    result.notes().forEach(terminal::note);
    result.problems().forEach(terminal::reject);
    List<Case> added = result.added();
    terminal.result(
        new Result(
            added.stream()
                .map(each -> new Added(each.label().text(), each.duration().seconds()))
                .toList(),
            result.notes(),
            result.problems()),
        added.isEmpty()
            ? "No case was added."
            : added.stream()
                .map(each -> "Added %s (%s).".formatted(each.label(), each.duration().clock()))
                .collect(Collectors.joining("\n")));
  }
}
