package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.Display;
import org.preceptor.app.cli.terminal.Streams;
import org.preceptor.app.home.Home;

/** One run of the command line, in this process and with nobody at the terminal. */
public record Ran(int status, String out, String err) {
  public static Ran in(Path home, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Streams streams =
        new Streams(
            new BufferedReader(new StringReader("")),
            new PrintWriter(out),
            new PrintWriter(err),
            false);
    int status =
        new Cli(streams, new Home(home), Display.NONE)
            .run(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Ran(status, out.toString(), err.toString());
  }

  JsonNode json() {
    assertThat(status).as(err).isZero();
    try {
      return new ObjectMapper().readTree(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
