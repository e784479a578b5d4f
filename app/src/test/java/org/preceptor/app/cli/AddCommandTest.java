package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.video.NumberedVideos;

class AddCommandTest extends InProject {
  @Test
  void eachBadFileGetsOneSentenceAndTheGoodOnesAreStillAdded() throws IOException {
    Ran ran =
        run(
            "add",
            text("text.mp4", "hello"),
            video("good.mp4", 0, 1),
            folder.resolve("gone.mp4"),
            NumberedVideos.fixture("sound-only.mp4"),
            "--trainee",
            "Trainee 1");
    assertThat(ran.status()).isEqualTo(2);
    for (String bad : List.of("text.mp4", "gone.mp4", "sound-only.mp4")) {
      assertThat(ran.err().lines().filter(line -> line.contains(bad))).hasSize(1);
    }
    JsonNode cases = run("cases", "--json").json().get("cases");
    assertThat(cases).hasSize(1);
    assertThat(cases.at("/0/id").asText()).isEqualTo("good");
    assertThat(cases.at("/0/duration").asDouble()).isEqualTo(1.0);
    assertThat(cases.at("/0/trainee").asText()).isEqualTo("Trainee 1");
  }

  @Test
  void aFolderIsSearchedAndReusedNamesAndDuplicatesAreToldApart() throws IOException {
    Files.copy(video("usb/a/VID001.mp4", 0, 1), folder.resolve("usb/copy.MP4"));
    video("usb/b/VID001.mp4", 50, 1);
    text("usb/._VID001.mp4", "resource fork");
    text("usb/notes.txt", "notes");
    Ran ran = run("add", folder.resolve("usb"));
    assertThat(ran.status()).isZero();
    assertThat(ran.err()).contains("copy.MP4 is already in the project, as VID001.");
    assertThat(run("add", folder.resolve("usb")).out()).contains("No case was added.");
    assertThat(ids()).containsExactly("VID001", "VID001-2");
  }

  @Test
  void partsAreJoinedInNaturalOrderOnOneClock() throws IOException {
    video("op/part10.mp4", 0, 2);
    video("op/part2.mp4", 100, 1);
    run("add", folder.resolve("op"), "--parts", "--id", "whole", "--date", "2026-03-04");
    assertThat(show("whole").get("duration").asDouble()).isEqualTo(3.0);
    assertThat(run("show", "whole").out())
        .containsSubsequence("2026-03-04", "part2.mp4", "part10.mp4");
  }

  @Test
  void aRecordingWithABadPartIsNotAdded() throws IOException {
    assertThat(run("add", video("1.mp4", 0, 1), text("2.mp4", "x"), "--parts").status())
        .isEqualTo(2);
    assertThat(ids()).isEmpty();
  }

  @Test
  void anIdIsForOneCaseAndNeverReplacesItsVideo() throws IOException {
    Path first = video("1.mp4", 0, 1);
    Path second = video("2.mp4", 50, 2);
    assertThat(run("add", first, second, "--id", "a").err()).contains("Add --parts");
    run("add", first, "--id", "a");
    assertThat(run("add", second, "--id", "A").status()).isEqualTo(2);
    assertThat(show("a").get("duration").asDouble()).isEqualTo(1.0);
  }

  @Test
  void aVideoJoinsTheCaseThatAnImportMadeWithoutOne() throws IOException {
    run("import phases", text("v-phase.txt", "0\t0\n25\t0"), "--rater", "rater-a", "--fps", 25);
    run("add", video("V.mp4", 0, 3));
    assertThat(ids()).containsExactly("v");
    assertThat(show("v").get("duration").asDouble()).isEqualTo(3.0);
    assertThat(segments("v")).containsExactly("Preparation 0.0 2.0");
  }

  @Test
  void addingAMovedVideoAgainRelinksIt() throws IOException {
    Path video = video("a.mp4", 0, 1);
    run("add", video);
    run("add", Files.move(video, folder.resolve("renamed.mp4")));
    assertThat(ids()).containsExactly("a");
    assertThat(run("show", "a").out()).contains("renamed.mp4");
  }
}
