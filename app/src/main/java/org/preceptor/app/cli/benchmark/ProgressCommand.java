package org.preceptor.app.cli.benchmark;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.benchmark.RaterProgress;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.benchmark.Blinding;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "progress", description = "Shows how far each rater is, and each case's reference.")
final class ProgressCommand extends ProjectAction {
  @Option(names = "--rater", paramLabel = "NAME", description = "Show this rater's queue instead.")
  Optional<String> rater;

  record Result(boolean blind, List<Rater> raters, List<Entry> cases) {}

  record Rater(String name, int cases, int finished) {}

  record Entry(String id, String code, Map<String, String> raters, Source reference) {}

  record Source(Optional<String> phases, Optional<String> scores) {}

  record Queue(Optional<String> next, List<Turn> queue) {}

  record Turn(String id, String task, String status, String coverage) {}

  @Override
  public void run(Project project, Terminal terminal) {
    Grid grid = Grid.of(project.store());
    if (rater.isPresent()) {
      queue(grid.queueOf(new Author.Person(rater.get())), terminal);
      return;
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(line("CASE", grid, column -> column.rater().name(), "REFERENCE"));
    for (Grid.Row row : grid.rows()) {
      String reference = Reference.Source.of(row.work()).inWords();
      rows.add(
          line(row.subject().label().text(), grid, column -> row.under(column).title(), reference));
    }
    rows.add(line("Finished", grid, column -> column.finished() + " of " + column.cases(), ""));
    terminal.result(
        new Result(
            project.store().assignments().isBlind(),
            grid.columns().stream()
                .map(each -> new Rater(each.rater().name(), each.cases(), each.finished()))
                .toList(),
            grid.rows().stream().map(row -> entry(row, grid)).toList()),
        Columns.of("", rows));
  }

  private static void queue(List<Grid.Turn> turns, Terminal terminal) {
    List<Turn> queue =
        turns.stream()
            .map(
                turn ->
                    new Turn(
                        turn.subject().label().text(),
                        Spelling.of(turn.assignment().task()),
                        Spelling.of(turn.standing()),
                        turn.completion().inWords()))
            .toList();
    Optional<String> next =
        turns.stream()
            .filter(turn -> !turn.standing().isFinished())
            .findFirst()
            .map(turn -> turn.subject().label().text());
    terminal.result(
        new Queue(next, queue),
        queue.isEmpty()
            ? "Nothing is assigned to this rater."
            : Columns.of("", queue, turn -> List.of(turn.id, turn.task, turn.status, turn.coverage))
                + next.map(id -> "Next: " + id).orElse("All done."));
  }

  private static Entry entry(Grid.Row row, Grid grid) {
    Map<String, String> raters = new LinkedHashMap<>();
    grid.columns().stream()
        .filter(column -> row.under(column) != RaterProgress.NONE)
        .forEach(column -> raters.put(column.rater().name(), Spelling.of(row.under(column))));
    Reference.Source source = Reference.Source.of(row.work());
    return new Entry(
        row.subject().label().text(),
        Blinding.code(row.subject().id()).text(),
        raters,
        new Source(source.phases(), source.scores()));
  }

  private static List<String> line(
      String first, Grid grid, Function<Grid.Column, String> cell, String last) {
    return Stream.of(Stream.of(first), grid.columns().stream().map(cell), Stream.of(last))
        .flatMap(each -> each)
        .toList();
  }
}
