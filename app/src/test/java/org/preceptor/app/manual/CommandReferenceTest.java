package org.preceptor.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.preceptor.app.cli.Cli;
import org.preceptor.app.cli.terminal.Display;
import org.preceptor.app.cli.terminal.Streams;
import org.preceptor.app.home.Home;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Holds the manual to the command line's own description of itself, which is what help prints. */
class CommandReferenceTest {

  private static final Pattern FLAG = Pattern.compile("--[a-z][a-z0-9-]*");
  private static final Pattern SPAN = Pattern.compile("`([^`]+)`");
  private static final Pattern GROUP = Pattern.compile("(?m)^\\| `([A-Z]+)` \\|(.*--.*)$");
  private static final Pattern EXAMPLE =
      Pattern.compile("^ *(?:\\$ )?(?:\\./)?preceptor ([^#]*)(?:#.*)?$");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");

  private final String reference = Page.at(Page.ROOT.resolve("docs/commands.md")).text();
  private final CommandLine program =
      new Cli(Streams.standard(), new Home(Path.of("unused")), Display.NONE).parser();

  @Test
  void everyCommandIsListedWithExactlyItsOwnOptions() {
    SoftAssertions softly = new SoftAssertions();
    for (CommandSpec command : commandsUnder(program).distinct().toList()) {
      String name = command.qualifiedName().replaceFirst("preceptor ", "");
      List<String> usages = usagesOf(name);
      softly.assertThat(usages).as("usages of %s", name).isNotEmpty();
      softly
          .assertThat(
              usages.stream().flatMap(this::flagsIn).map(flag -> longest(flag, command)).distinct())
          .as("options of %s", name)
          .containsExactlyInAnyOrderElementsOf(
              command.options().stream()
                  .filter(option -> !option.inherited() && !option.hidden())
                  .map(OptionSpec::longestName)
                  .toList());
    }
    softly.assertAll();
  }

  @Test
  void theOptionsThatAllCommandsShareAreListed() {
    assertThat(program.getCommandSpec().options())
        .allSatisfy(option -> assertThat(reference).contains(option.longestName() + "`"));
  }

  @Test
  void everyExampleIsAValidCall() throws IOException {
    List<String> examples =
        Page.all().stream()
            .flatMap(page -> page.code().stream())
            .flatMap(line -> EXAMPLE.matcher(line).results())
            .map(example -> example.group(1))
            .toList();

    assertThat(examples).isNotEmpty();
    assertThat(examples.stream().flatMap(example -> refusal(example).stream())).isEmpty();
  }

  private static Stream<CommandSpec> commandsUnder(CommandLine parent) {
    return parent.getSubcommands().values().stream()
        .filter(child -> !child.getCommandSpec().usageMessage().hidden())
        .flatMap(
            child ->
                child.getSubcommands().isEmpty()
                    ? Stream.of(child.getCommandSpec())
                    : commandsUnder(child));
  }

  /** The spans of code in the tables' first cells that begin with a command's name. */
  private List<String> usagesOf(String name) {
    // "train phases" is also named by "train phases\|reports".
    Pattern start = Pattern.compile(name.replace(" ", " (?:\\w+\\\\\\|)*") + "\\b");
    return reference
        .lines()
        .filter(line -> line.startsWith("| `"))
        .flatMap(row -> SPAN.matcher(row.substring(0, row.indexOf("` |") + 1)).results())
        .map(span -> span.group(1))
        .filter(usage -> start.matcher(usage).lookingAt())
        .toList();
  }

  /** Those that a usage names, and those of the groups that it names, such as {@code [SPLIT]}. */
  private Stream<String> flagsIn(String usage) {
    Stream<String> groups =
        GROUP
            .matcher(reference)
            .results()
            .filter(group -> usage.contains("[" + group.group(1) + "]"))
            .map(group -> group.group(2));
    return Stream.concat(Stream.of(usage), groups)
        .flatMap(text -> FLAG.matcher(text).results())
        .map(MatchResult::group);
  }

  private Optional<String> refusal(String example) {
    try {
      program.parseArgs(
          WORD.matcher(example)
              .results()
              .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
              .toArray(String[]::new));
      return Optional.empty();
    } catch (CommandLine.ParameterException e) {
      return Optional.of(example + ": " + e.getMessage());
    }
  }

  /** An option can have several names, of which the reference needs one. */
  private static String longest(String flag, CommandSpec command) {
    return Optional.ofNullable(command.findOption(flag)).map(OptionSpec::longestName).orElse(flag);
  }
}
