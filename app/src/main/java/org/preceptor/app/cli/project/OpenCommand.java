package org.preceptor.app.cli.project;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Display;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Opens the window.")
public final class OpenCommand extends Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "PROJECT",
      description = "The project's folder. The default is the one left open, or the start screen.")
  Optional<Path> project = Optional.empty();

  @Option(names = "--case", paramLabel = "ID", description = "The case to show first.")
  Optional<String> caseId = Optional.empty();

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "A setting, as for train, for any training started in the window.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Override
  public void run(Terminal terminal) {
    if (caseId.isPresent() && project.isEmpty()) {
      throw new BadInputException("--case needs a project: preceptor open PROJECT --case ID.");
    }
    if (!terminal.display().show(new Display.Request(project, caseId, Map.copyOf(settings)))) {
      throw new BadInputException(
          "There is no display to open the window on. \"preceptor demo\" works without one, and"
              + " \"preceptor --help\" lists the other commands.");
    }
  }
}
