package org.preceptor.app.cli;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.preceptor.app.cli.benchmark.BenchmarkCommands;
import org.preceptor.app.cli.cases.CaseCommands;
import org.preceptor.app.cli.exchange.ExchangeCommands;
import org.preceptor.app.cli.models.ModelCommands;
import org.preceptor.app.cli.models.evaluate.EvaluationCommands;
import org.preceptor.app.cli.project.OpenCommand;
import org.preceptor.app.cli.project.ProjectCommands;
import org.preceptor.app.cli.review.ReviewCommands;
import org.preceptor.app.cli.teach.TeachingCommands;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Display;
import org.preceptor.app.cli.terminal.Streams;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.cli.train.TrainingCommands;
import org.preceptor.app.download.DownloadFailedException;
import org.preceptor.app.home.Home;
import org.preceptor.app.home.Logs;
import org.preceptor.app.jobs.JobFailedException;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code preceptor} command: its subcommands, the options that all share, and exit codes. */
@Command(
    name = "preceptor",
    description = "Reviews surgical video with phase timelines and drafted reports.",
    synopsisSubcommandLabel = "[COMMAND]",
    footer = "%nWith no command, it opens the window.")
public final class Cli {
  private static final Logger LOG = Logger.getLogger(Cli.class.getName());

  private static final List<Class<?>> COMMANDS =
      Stream.of(
              ProjectCommands.ALL,
              CaseCommands.ALL,
              ReviewCommands.ALL,
              ExchangeCommands.ALL,
              TeachingCommands.ALL,
              BenchmarkCommands.ALL,
              TrainingCommands.ALL,
              ModelCommands.ALL,
              EvaluationCommands.ALL)
          .flatMap(List::stream)
          .toList();

  /** As a shell reports a command that Ctrl-C ended. */
  private static final int CANCELLED = 130;

  @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print one JSON document.")
  boolean json;

  @Option(names = "--yes", scope = ScopeType.INHERIT, description = "Answer yes to any question.")
  boolean yes;

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      description = "Show logs and stack traces.")
  boolean verbose;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private final Streams streams;
  private final Home home;
  private final Display display;

  public Cli(Streams streams, Home home, Display display) {
    this.display = display;
    this.streams = streams;
    this.home = home;
  }

  /** Runs one command. Returns 0 for success, 2 for a wrong call or bad input, and otherwise 1. */
  public int run(String... arguments) {
    try {
      if (arguments.length == 0) {
        // Describing every command to the parser would hold the window up.
        return perform(new OpenCommand());
      }
      return parser(commandsFor(arguments[0]))
          .setOut(streams.out())
          .setErr(streams.err())
          .setParameterExceptionHandler((e, given) -> wrongCall(e))
          .setExecutionStrategy(this::execute)
          .execute(arguments);
    } finally {
      streams.out().flush();
      streams.err().flush();
    }
  }

  /** Every command and option, ready to parse. */
  public CommandLine parser() {
    return parser(COMMANDS);
  }

  /** Only the one that is named, if one is: describing them all takes half a second. */
  private static List<Class<?>> commandsFor(String word) {
    return COMMANDS.stream()
        .filter(each -> each.getAnnotation(Command.class).name().equals(word))
        .findFirst()
        .<List<Class<?>>>map(List::of)
        .orElse(COMMANDS);
  }

  private CommandLine parser(List<Class<?>> commands) {
    CommandLine parser = new CommandLine(this);
    commands.forEach(parser::addSubcommand);
    return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  private int execute(CommandLine.ParseResult parsed) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return ExitCode.OK;
    }
    List<CommandLine> chain = parsed.asCommandLineList();
    CommandLine last = chain.get(chain.size() - 1);
    if (!(last.getCommand() instanceof Action action)) {
      throw new ParameterException(
          last, "Add one of: " + String.join(", ", last.getSubcommands().keySet()));
    }
    return perform(action);
  }

  private int perform(Action action) {
    if (verbose) {
      Logs.echo();
    }
    Terminal terminal = new Terminal(streams, home, display, json, yes);
    try {
      action.run(terminal);
      return terminal.rejectedInput() ? ExitCode.USAGE : ExitCode.OK;
    } catch (CancellationException e) {
      return CANCELLED;
    } catch (Exception | LinkageError | OutOfMemoryError e) {
      return failed(terminal, e);
    } finally {
      terminal.progress().close();
    }
  }

  private int failed(Terminal terminal, Throwable failure) {
    if (failure instanceof BadInputException
        || failure instanceof RefusedException
        || failure instanceof InvalidPathException) {
      terminal.note(String.valueOf(failure.getMessage()));
      if (verbose) {
        failure.printStackTrace(streams.err());
      }
      return ExitCode.USAGE;
    }
    LOG.log(Level.SEVERE, "A command failed", failure);
    terminal.note(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
    boolean explained =
        failure instanceof JobFailedException || failure instanceof DownloadFailedException;
    if (!verbose && !explained) {
      terminal.note("Run it again with --verbose for details.");
    }
    return ExitCode.SOFTWARE;
  }

  private int wrongCall(ParameterException e) {
    String message = String.valueOf(e.getMessage());
    streams.err().println(message.endsWith(".") ? message : message + ".");
    UnmatchedArgumentException.printSuggestions(e, streams.err());
    streams
        .err()
        .printf("See \"%s --help\".%n", e.getCommandLine().getCommandSpec().qualifiedName());
    return ExitCode.USAGE;
  }
}
