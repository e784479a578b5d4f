package org.preceptor.app.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.home.Diagnostics;
import org.preceptor.app.home.Home;
import org.preceptor.app.home.Logs;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.slf4j.LoggerFactory;

class LogsTest {
  private static final String NAME = "Planted-Name";
  private static final String NARRATIVE = "Planted narrative.";

  @TempDir Path folder;

  @Test
  void neitherTheLogsNorTheDiagnosticsHoldWhatWasPlanted() throws Exception {
    Home home = new Home(folder.resolve(NAME));
    home.settings().setRater(new Author.Person(NAME));
    byte[] whole = Files.readAllBytes(NumberedVideos.fixture("hevc.mp4"));
    // FFmpeg, left to itself, would say that this has no table of contents.
    Path video = Files.write(folder.resolve(NAME + ".mp4"), Arrays.copyOf(whole, whole.length / 2));

    String printed = Jvm.run(Indiscreet.class, List.of(home.folder(), video), folder);

    assertThat(printed.lines())
        .containsExactly(
            "Preceptor met a fault, which is in its log: java.lang.IllegalStateException");
    String log = Files.readString(home.logs().resolve("preceptor.0.0.log"));
    assertThat(List.of(log, Diagnostics.of(home)))
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains(
                        "Demuxer.openInput",
                        "IOException: No space left on device",
                        "Logs.uncaught")
                    .doesNotContain("Planted", folder.toString()));
  }

  /** Logs private things in every way that there is. */
  static final class Indiscreet {
    public static void main(String[] arguments) throws InterruptedException {
      Logs.start(new Home(Path.of(arguments[0])));
      Exception failure =
          new UncheckedIOException(
              NARRATIVE, new IOException(arguments[1] + ": No space left on device"));
      failure.addSuppressed(new IOException(NAME));
      Logger.getLogger(NAME).log(Level.WARNING, "{0}", NARRATIVE);
      System.getLogger(NAME).log(System.Logger.Level.ERROR, NARRATIVE, failure);
      try {
        VideoFile.open(Path.of(arguments[1]));
      } catch (BadInputException e) {
        LoggerFactory.getLogger(NAME).error("Cannot open {}", arguments[1], e);
      }
      Thread thread =
          new Thread(
              () -> {
                throw new IllegalStateException(NARRATIVE);
              },
              NAME);
      thread.start();
      thread.join();
    }
  }
}
