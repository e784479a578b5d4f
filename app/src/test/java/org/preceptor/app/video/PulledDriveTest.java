package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.domain.BadInputException;

class PulledDriveTest {
  @Test
  void aVideoThatGoesWhileItIsOpenSaysSoAndPlaysAgainOnceItIsBack(@TempDir Path folder)
      throws IOException {
    Path file = NumberedVideos.write(folder.resolve("case.mp4"), 1, 1500);
    byte[] whole = Files.readAllBytes(file);
    VideoFile video = VideoFile.open(file);
    Picture picture = new Picture(video.size(), Picture.Layout.RGB);
    try (FrameReader reader = new FrameReader(new Recording(List.of(video)))) {
      reader.read(0, picture);
      // To its reader, an emptied file is like a drive that no longer answers.
      Files.write(file, new byte[0]);
      assertThatThrownBy(() -> reader.read(1499, picture))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("case.mp4 has changed, or its drive has been removed");

      Files.write(file, whole);
      assertThatCode(() -> reader.read(1499, picture)).doesNotThrowAnyException();
    }
  }
}
