package org.preceptor.app.cli.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.benchmark.packages.SettleConflicts;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.history.Conflict;
import picocli.CommandLine.Command;

@Command(name = "conflicts", description = "Lists the work that merging left in two versions.")
final class ConflictsCommand extends ProjectAction {
  record Entry(String id, String rater, String work, List<Rival> versions) {}

  record Rival(String version, String time, String editor, String gist) {}

  @Override
  public void run(Project project, Terminal terminal) {
    List<Conflict> all = new SettleConflicts(project, terminal.rater()).all();
    terminal.result(
        Map.of("conflicts", all.stream().map(ConflictsCommand::entry).toList()),
        all.isEmpty()
            ? "There are no conflicts."
            : all.stream().map(ConflictsCommand::text).collect(joining())
                + "Keep one of each with \"preceptor settle PROJECT VERSION\".");
  }

  private static Entry entry(Conflict conflict) {
    return new Entry(
        conflict.subject().label().text(),
        conflict.author().name(),
        conflict.noun(),
        conflict.versions().stream()
            .map(
                each ->
                    new Rival(
                        SettleConflicts.shortId(each),
                        each.time().toString(),
                        each.editor().name(),
                        SettleConflicts.gist(each)))
            .toList());
  }

  private static String text(Conflict conflict) {
    return "%s: the %s of %s\n"
            .formatted(conflict.subject().label(), conflict.noun(), conflict.author().name())
        + Columns.of(
            "  ",
            conflict.versions(),
            each ->
                List.of(
                    SettleConflicts.shortId(each),
                    SettleConflicts.origin(each),
                    SettleConflicts.gist(each)));
  }
}
