package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.cli.terminal.Display;
import org.preceptor.app.cli.terminal.Streams;
import org.preceptor.app.home.Home;

class OpenCommandTest {
  private final StringWriter said = new StringWriter();
  private final List<Display.Request> shown = new ArrayList<>();
  @TempDir Path home;

  private int run(Display display, String... arguments) {
    PrintWriter writer = new PrintWriter(said);
    Streams streams = new Streams(new BufferedReader(Reader.nullReader()), writer, writer, false);
    return new Cli(streams, new Home(home), display).run(arguments);
  }

  @Test
  void noCommandOpensTheStartScreen() {
    assertThat(run(shown::add)).isZero();
    assertThat(shown)
        .containsExactly(new Display.Request(Optional.empty(), Optional.empty(), Map.of()));
  }

  @Test
  void theProjectCaseAndSettingsReachTheWindow() {
    run(shown::add, "open", "p", "--case", "one", "--set", "effort=2");

    assertThat(shown)
        .containsExactly(
            new Display.Request(
                Optional.of(Path.of("p")), Optional.of("one"), Map.of("effort", "2")));
  }

  @Test
  void withNoDisplayItSaysSoAndPointsToTheDemo() {
    assertThat(run(Display.NONE)).isEqualTo(2);
    assertThat(said.toString()).contains("no display", "preceptor demo");
  }
}
