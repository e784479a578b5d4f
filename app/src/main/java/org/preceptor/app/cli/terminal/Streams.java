package org.preceptor.app.cli.terminal;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/**
 * Where a command reads and writes.
 *
 * @param interactive whether a person is there to see a progress bar and answer questions
 */
public record Streams(BufferedReader in, PrintWriter out, PrintWriter err, boolean interactive) {
  /** The process's own streams, in UTF-8 whatever the platform's default. */
  public static Streams standard() {
    return new Streams(
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)),
        new PrintWriter(System.out, true, StandardCharsets.UTF_8),
        new PrintWriter(System.err, true, StandardCharsets.UTF_8),
        // Java cannot tell whether standard error is a terminal, so the launcher says.
        Boolean.getBoolean("preceptor.terminal"));
  }
}
