package org.preceptor.app.cli.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Backups;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Backup;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "backups",
    description = "Lists, makes and restores backups of a project's database.",
    subcommands = {
      BackupsCommand.ListAll.class,
      BackupsCommand.Make.class,
      BackupsCommand.Restore.class
    })
final class BackupsCommand {
  record Entry(String name, String time, String reason, Path file) {
    static Entry of(Backup backup) {
      return new Entry(backup.name(), Spelling.of(backup.time()), backup.reason(), backup.file());
    }
  }

  /** A command that works on a project which cannot be opened. */
  abstract static class OnFolder extends Action {
    @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's folder.")
    Path folder;

    Backups backups() {
      Backups backups = new Backups(folder);
      if (backups.all().isEmpty() && !Project.exists(folder)) {
        throw new BadInputException(folder + " is not a Preceptor project.");
      }
      return backups;
    }
  }

  @Command(name = "list", description = "Lists the backups, the newest first.")
  static final class ListAll extends OnFolder {
    @Override
    public void run(Terminal terminal) {
      List<Entry> entries = backups().all().stream().map(Entry::of).toList();
      terminal.result(
          Map.of("backups", entries),
          entries.isEmpty()
              ? "There is no backup yet."
              : Columns.of("", entries, e -> List.of(e.time(), e.name())));
    }
  }

  @Command(name = "make", description = "Makes a backup that is kept until you remove it.")
  static final class Make extends ProjectAction {
    @Override
    public void run(Project project, Terminal terminal) {
      Backup made = project.backups().make();
      terminal.result(Entry.of(made), "Saved " + made.file() + ".");
    }
  }

  @Command(name = "restore", description = "Goes back to a backup, and keeps what it replaces.")
  static final class Restore extends OnFolder {
    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "BACKUP",
        description = "Its name. The default is the newest.")
    Optional<String> name;

    record Result(Entry restored, Optional<Path> replaced) {}

    @Override
    public void run(Terminal terminal) {
      Backups backups = backups();
      Backup chosen =
          backups.all().stream()
              .filter(each -> name.map(each.name()::equals).orElse(true))
              .findFirst()
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "There is no such backup. See \"preceptor backups list\"."));
      Entry entry = Entry.of(chosen);
      if (!terminal.confirm("Take the project back to " + entry.time() + "?")) {
        throw new CancellationException();
      }
      Optional<Path> replaced = backups.restore(chosen).map(Backup::file);
      terminal.result(
          new Result(entry, replaced),
          "Restored %s.%s"
              .formatted(
                  chosen.name(),
                  replaced.map(file -> " What it replaced is in " + file + ".").orElse("")));
    }
  }
}
