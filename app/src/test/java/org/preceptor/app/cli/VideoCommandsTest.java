package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.cli.terminal.Display;
import org.preceptor.app.cli.terminal.Streams;
import org.preceptor.app.home.Home;
import org.preceptor.app.video.NumberedVideos;

class VideoCommandsTest {
  private final Path video = NumberedVideos.fixture("h264-ntsc.mov");
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void probeGivesTheExactCountLengthAndSize() throws IOException {
    assertThat(run("probe", video, "--json")).isZero();

    JsonNode result = new ObjectMapper().readTree(out.toString());
    assertThat(result.get("frames").asInt()).isEqualTo(120);
    assertThat(result.get("duration").asDouble()).isEqualTo(4.004);
    assertThat(result.get("width").asInt()).isEqualTo(128);
    assertThat(result.get("height").asInt()).isEqualTo(64);
  }

  @Test
  void framesWritesEachFrameUnderItsNumber() throws IOException {
    Path stills = folder.resolve("new/stills");

    assertThat(run("frames", video, "--index", "0, 117,5", "--out", stills)).isZero();

    for (int frame : new int[] {0, 117, 5}) {
      assertThat(NumberedVideos.numberIn(ImageIO.read(stills.resolve(frame + ".png").toFile())))
          .isEqualTo(frame);
    }
  }

  @Test
  void aFramePastTheEndIsRefusedBeforeAnythingIsWritten() {
    assertThat(run("frames", video, "--index", "0,120", "--out", folder.resolve("out")))
        .isEqualTo(2);

    assertThat(err.toString()).contains("has frames 0 to 119");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void drillsMakesTheProjectAndNamesTheNewCases() throws IOException {
    assertThat(run("drills", folder.resolve("p"), "--count", 1, "--seed", 3, "--json")).isZero();

    assertThat(new ObjectMapper().readTree(out.toString()).at("/added/0").asText())
        .isEqualTo("drill01");
    assertThat(folder.resolve("p/videos/drill01.mp4")).isNotEmptyFile();
  }

  @Test
  void anImpossibleCountMakesNoProject() {
    assertThat(run("drills", folder.resolve("p"), "--count", 0)).isEqualTo(2);

    assertThat(folder.resolve("p")).doesNotExist();
  }

  private int run(Object... arguments) {
    Streams streams =
        new Streams(
            new BufferedReader(Reader.nullReader()),
            new PrintWriter(out),
            new PrintWriter(err),
            false);
    return new Cli(streams, new Home(folder.resolve("home")), Display.NONE)
        .run(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
  }
}
