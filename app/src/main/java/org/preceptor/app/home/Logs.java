package org.preceptor.app.home;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.ConsoleHandler;
import java.util.logging.FileHandler;
import java.util.logging.Handler;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** Sends the program's and its libraries' logs to files, and keeps them off the terminal. */
public final class Logs {
  private static final int BYTES_PER_FILE = 1_000_000;
  private static final int FILES = 3;

  private Logs() {}

  /** Starts logging to the home folder or, if that cannot be written, to standard error. */
  public static void start(Home home) {
    LogManager.getLogManager().reset();
    Logger.getLogger("").addHandler(handler(home.logs()));
  }

  /** Also logs to standard error from now on. */
  public static void echo() {
    Logger.getLogger("").addHandler(new ConsoleHandler());
  }

  private static Handler handler(Path folder) {
    try {
      Files.createDirectories(folder);
      String pattern = folder.toString().replace("%", "%%") + "/preceptor-%u-%g.log";
      Handler files = new FileHandler(pattern, BYTES_PER_FILE, FILES, true);
      files.setEncoding(StandardCharsets.UTF_8.name());
      files.setFormatter(new SimpleFormatter());
      return files;
    } catch (IOException unwritable) {
      return new ConsoleHandler();
    }
  }
}
