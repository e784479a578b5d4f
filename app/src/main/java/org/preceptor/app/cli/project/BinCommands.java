package org.preceptor.app.cli.project;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.upkeep.PurgeCase;
import org.preceptor.app.workflow.project.upkeep.RemainingCopy;
import org.preceptor.store.api.Bin;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.benchmark.Blinding;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Deleting cases, bringing them back, and purging them. */
final class BinCommands {
  private BinCommands() {}

  @Command(name = "delete", description = "Deletes cases. They can be brought back until purged.")
  static final class Delete extends ProjectAction {
    @Parameters(
        index = "1",
        paramLabel = "CASES",
        description = "Ids and ranges, joined by commas.")
    String cases;

    @Override
    public void run(Project project, Terminal terminal) {
      Author editor = terminal.rater();
      Store store = project.store();
      List<CaseLabel> deleted =
          store.inTransaction(
              () -> {
                List<Case> chosen = project.select(cases);
                chosen.forEach(each -> store.bin().delete(each.id(), editor));
                return chosen.stream().map(Case::label).toList();
              });
      terminal.result(
          Map.of("deleted", deleted.stream().map(CaseLabel::text).toList()),
          "Deleted " + CaseLabel.some(deleted) + ". \"preceptor undelete\" brings a case back.");
    }
  }

  @Command(name = "deleted", description = "Lists the deleted and purged cases, the latest first.")
  static final class Deleted extends ProjectAction {
    record Entry(String id, String by, String time, boolean purged) {}

    @Override
    public void run(Project project, Terminal terminal) {
      List<Entry> entries =
          project.store().bin().all().stream()
              .map(
                  each ->
                      new Entry(
                          each.label().text(),
                          each.editor(),
                          Spelling.of(each.time()),
                          each.isPurged()))
              .toList();
      String table =
          Columns.of(
              "",
              entries,
              e -> List.of(e.id(), e.purged() ? "purged" : "deleted", e.time(), e.by()));
      terminal.result(
          Map.of("cases", entries), entries.isEmpty() ? "No case has been deleted." : table);
    }
  }

  @Command(name = "undelete", description = "Brings a deleted case back, with all its work.")
  static final class Undelete extends ProjectAction {
    @Parameters(index = "1", paramLabel = "CASE", description = "The id that it had.")
    String label;

    @Override
    public void run(Project project, Terminal terminal) {
      Bin.Entry entry = require(project, label);
      project.store().bin().undelete(entry.id(), terminal.rater());
      terminal.result(Map.of("id", entry.label().text()), entry.label() + " is back.");
    }
  }

  @Command(
      name = "purge",
      description = "Erases a deleted case for good, and lists what still holds it.")
  static final class Purge extends ProjectAction {
    @Parameters(
        index = "1",
        paramLabel = "CASE",
        description = "The id that it had or, once it is purged, its code.")
    String label;

    @Option(
        names = "--remove",
        split = ",",
        paramLabel = "KIND",
        description =
            "Also remove what holds it, of these kinds: backup, snapshot, release, model.")
    Set<RemainingCopy.Kind> kinds = Set.of();

    record Held(String kind, String name) {
      static List<Held> of(List<RemainingCopy> holders) {
        return holders.stream().map(each -> new Held(each.kind().noun(), each.name())).toList();
      }
    }

    record Result(String code, List<Held> removed, List<Held> heldBy) {
      String text() {
        return "The case is purged, and is now known as %s.\n".formatted(code)
            + (removed.isEmpty() ? "" : "Removed:\n" + rows(removed))
            + (heldBy.isEmpty()
                ? "Nothing in the project holds it. Files that were exported are not tracked."
                : "These still hold it:\n%sTo remove them: preceptor purge PROJECT %s --remove %s"
                    .formatted(
                        rows(heldBy),
                        code,
                        heldBy.stream()
                            .map(Held::kind)
                            .distinct()
                            .collect(Collectors.joining(","))));
      }

      private static String rows(List<Held> held) {
        return Columns.of("  ", held, e -> List.of(e.kind(), e.name()));
      }
    }

    @Override
    public void run(Project project, Terminal terminal) {
      Bin.Entry entry = require(project, label);
      PurgeCase purge = new PurgeCase(project, terminal.home(), terminal.weights());
      entry
          .contents()
          .ifPresent(
              subject -> {
                if (!terminal.confirm(purge.warning(subject) + " Purge it?")) {
                  throw new CancellationException();
                }
                purge.purge(subject, terminal.rater());
              });
      List<RemainingCopy> doomed =
          purge.holders(entry.id()).stream().filter(each -> kinds.contains(each.kind())).toList();
      purge.remove(doomed);
      Result result =
          new Result(
              Blinding.code(entry.id()).text(),
              Held.of(doomed),
              Held.of(purge.holders(entry.id())));
      terminal.result(result, result.text());
    }
  }

  /** Of namesakes, the one that was deleted last. */
  private static Bin.Entry require(Project project, String label) {
    return project.store().bin().all().stream()
        .filter(each -> each.label().key().equals(Names.key(label)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "No deleted case is called \"%s\". See \"preceptor deleted\" and \"preceptor delete\"."
                        .formatted(label)));
  }
}
