package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.video.NumberedVideos;

/** What is refused before any model runs. {@code RealSpeechTest} has the rest. */
class TranscribeCommandTest {
  private final Path memo = NumberedVideos.fixture("beeps.m4a");

  @TempDir Path folder;

  @BeforeEach
  void init() {
    Ran.in(folder, "init", folder.resolve("project"), "--json").json();
  }

  @Test
  void theWeightsAreAskedForFirst() {
    assertThat(refusal(memo)).contains("openai/whisper-base (290 MB, Apache-2.0 licence)", "--yes");
  }

  @Test
  void aWrongCallIsRefusedBeforeThatQuestion() {
    assertThat(refusal(NumberedVideos.fixture("hevc.mp4"))).endsWith("hevc.mp4 has no sound.");
    assertThat(refusal(memo, "--case", "one")).contains("both --case and --rater");
    assertThat(refusal(memo, "--case", "absent", "--rater", "A")).contains("absent");
    assertThat(refusal(memo, "--model", "dinov2-small")).contains("does not write down speech");
  }

  private String refusal(Object... arguments) {
    Ran ran =
        Ran.in(
            folder,
            Stream.concat(Stream.of("transcribe", folder.resolve("project")), Stream.of(arguments))
                .toArray());
    assertThat(ran.status()).isEqualTo(2);
    return ran.err().strip();
  }
}
