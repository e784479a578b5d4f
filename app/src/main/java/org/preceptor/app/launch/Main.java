package org.preceptor.app.launch;

import org.preceptor.app.cli.Cli;
import org.preceptor.app.cli.Streams;
import org.preceptor.app.home.Home;
import org.preceptor.app.home.Logs;

/** Where the program starts. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // DJL reports usage and probes a cloud metadata address unless this is set before it loads.
    System.setProperty("OPT_OUT_TRACKING", "true");
    Home home = Home.locate();
    Logs.start(home);
    System.exit(new Cli(Streams.standard(), home).run(arguments));
  }
}
