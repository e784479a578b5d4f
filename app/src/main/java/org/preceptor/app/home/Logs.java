package org.preceptor.app.home;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.logging.ConsoleHandler;
import java.util.logging.FileHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;

/**
 * Sends the program's and its libraries' logs to files, and keeps them off the terminal. What is
 * kept is {@linkplain DiscreetFormatter discreet}; only {@link #echo} shows the messages.
 */
public final class Logs {
  static final String FILES_GLOB = "preceptor.*.log";

  private static final int BYTES_PER_FILE = 1_000_000;
  private static final int FILES = 3;

  private Logs() {}

  /** Starts logging to the home folder or, if that cannot be written, to standard error. */
  public static void start(Home home) {
    LogManager.getLogManager().reset();
    Logger.getLogger("").addHandler(discreet(handler(home.logs())));
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> uncaught(thrown));
  }

  /** Also logs to standard error from now on, in full, for the user's own eyes. */
  public static void echo() {
    Logger.getLogger("").addHandler(new ConsoleHandler());
  }

  /** Also adds the log to this file from now on, if it can be written. */
  public static void copyTo(Path file) {
    try {
      OutputStream out =
          Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      Logger.getLogger("")
          .addHandler(
              new StreamHandler(out, new DiscreetFormatter()) {
                @Override
                public synchronized void publish(LogRecord entry) {
                  super.publish(entry);
                  // A native crash would lose whatever was still in the buffer.
                  flush();
                }
              });
    } catch (IOException unwritable) {
      Logger.getLogger(Logs.class.getName()).log(Level.WARNING, "No copy of the log", unwritable);
    }
  }

  private static void uncaught(Throwable thrown) {
    Logger.getLogger(Logs.class.getName()).log(Level.SEVERE, "A thread failed", thrown);
    System.err.println(
        "Preceptor met a fault, which is in its log: " + thrown.getClass().getName());
  }

  private static Handler discreet(Handler handler) {
    handler.setFormatter(new DiscreetFormatter());
    return handler;
  }

  private static Handler handler(Path folder) {
    try {
      Files.createDirectories(folder);
      String pattern =
          folder.toString().replace("%", "%%") + "/" + FILES_GLOB.replace("*", "%u.%g");
      Handler files = new FileHandler(pattern, BYTES_PER_FILE, FILES, true);
      files.setEncoding(StandardCharsets.UTF_8.name());
      return files;
    } catch (IOException unwritable) {
      return new ConsoleHandler();
    }
  }
}
