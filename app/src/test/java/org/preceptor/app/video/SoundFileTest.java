package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.preceptor.app.video.NumberedVideos.fixture;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.inference.api.Sound;
import org.preceptor.store.domain.BadInputException;

/** Each fixture beeps for the first tenth of every odd second, and is otherwise silent. */
class SoundFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"m4a", "mp3", "wav", "ogg", "flac", "aac"})
  void aVoiceMemoIsRead(String kind) {
    // Bare AAC does not say how much its encoder put in front: 1,024 samples, or 0.093 s here.
    assertThat(beepsIn(fixture("beeps." + kind)))
        .containsExactly(new double[] {1, 3}, within(kind.equals("aac") ? 0.1 : 0.02));
  }

  @ParameterizedTest
  @ValueSource(strings = {"aac.mp4", "offset.ts", "opus.mkv", "pcm.avi", "mp2.mpg"})
  void aVideosSoundKeepsTimeWithItsPictures(String kind) {
    assertThat(beepsIn(fixture("beeps-" + kind)))
        .containsExactly(new double[] {1, 3, 5}, within(0.06));
  }

  @Test
  void soundThatStartsLateFollowsSilence() {
    assertThat(beepsIn(fixture("beeps-late.mkv")))
        .containsExactly(new double[] {3, 5}, within(0.06));
  }

  @Test
  void itCarriesOnWhereAJoinedFilesClockRestarts() throws IOException {
    byte[] half = Files.readAllBytes(fixture("beeps-offset.ts"));
    Path joined =
        Files.write(
            Files.write(folder.resolve("joined.ts"), half), half, StandardOpenOption.APPEND);

    assertThat(beepsIn(joined)).containsExactly(new double[] {1, 3, 5, 8, 10, 12}, within(0.1));
  }

  @Test
  void whatHasNoSoundIsRefusedByName() throws IOException {
    assertRefused(fixture("hevc.mp4"), "has no sound.");
    assertRefused(folder.resolve("absent.m4a"), "does not exist");
    assertRefused(Files.createFile(folder.resolve("empty.wav")), "is neither sound");
    assertRefused(
        Files.writeString(folder.resolve("notes.mp3"), "Not sound. ".repeat(500)),
        "is neither sound");
    byte[] header = Arrays.copyOf(Files.readAllBytes(fixture("beeps.wav")), 78);
    assertRefused(Files.write(folder.resolve("cut.wav"), header), "no sound that can be decoded");
  }

  private static void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> SoundFile.open(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(file.toString(), cause);
  }

  private static double[] beepsIn(Path file) {
    FloatBuffer samples = FloatBuffer.allocate(20 * Sound.SAMPLES_PER_SECOND);
    try (SoundFile sound = SoundFile.open(file)) {
      sound.read(samples);
      assertThat(sound.fractionRead()).isGreaterThan(0.5);
    }
    DoubleStream.Builder beeps = DoubleStream.builder();
    int lastLoud = -Sound.SAMPLES_PER_SECOND;
    for (int at = 0; at < samples.position(); at++) {
      if (Math.abs(samples.get(at)) > 0.25) {
        if (at - lastLoud > Sound.SAMPLES_PER_SECOND / 2) {
          beeps.add((double) at / Sound.SAMPLES_PER_SECOND);
        }
        lastLoud = at;
      }
    }
    return beeps.build().toArray();
  }
}
