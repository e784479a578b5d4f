package org.preceptor.app.launch;

import org.preceptor.app.cli.Cli;
import org.preceptor.app.cli.terminal.Streams;
import org.preceptor.app.home.Home;
import org.preceptor.app.home.Logs;

/** Where the program starts. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // DJL reports usage and probes a cloud metadata address unless this is set before it loads.
    System.setProperty("OPT_OUT_TRACKING", "true");
    // Java2D only draws into images here. It must not need a display, nor contend with JavaFX for
    // one.
    System.setProperty("java.awt.headless", "true");
    Home home = Home.locate();
    Logs.start(home);
    System.exit(new Cli(Streams.standard(), home, new Window(home)).run(arguments));
  }
}
