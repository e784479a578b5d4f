package org.preceptor.app.jobs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.Pointer;

/** Children that go wrong in ways that the real one cannot be made to on demand. */
final class MisbehavingChild {
  private MisbehavingChild() {}

  /** Ignores the cancel file. */
  static final class Deaf {
    public static void main(String[] args) throws IOException, InterruptedException {
      try (EventWriter events = new JobFolder(Path.of(args[1])).appendEvents()) {
        events.accept(new JobEvent.Step(Long.toString(ProcessHandle.current().pid()), 0.5));
      }
      Thread.sleep(60_000);
    }
  }

  /** Asks for more than any heap holds. */
  static final class Greedy {
    public static void main(String[] args) {
      List<long[]> hoard = new ArrayList<>();
      hoard.add(new long[Integer.MAX_VALUE]);
      System.out.println(hoard.size());
    }
  }

  /** Writes to address zero from native code. */
  static final class Crashing {
    public static void main(String[] args) {
      System.err.println("A library cannot read " + args[1]);
      org.bytedeco.javacpp.Loader.load(Pointer.class);
      Pointer.memset(new Pointer(), 0, 8);
    }
  }

  /** Fails with what its environment says about phoning home. */
  static final class Telling {
    public static void main(String[] args) throws IOException {
      try (EventWriter events = new JobFolder(Path.of(args[1])).appendEvents()) {
        String settings = System.getenv("OPT_OUT_TRACKING") + " " + System.getenv("DJL_OFFLINE");
        events.accept(new JobEvent.Ended(JobEvent.Outcome.REFUSED, settings));
      }
    }
  }
}
