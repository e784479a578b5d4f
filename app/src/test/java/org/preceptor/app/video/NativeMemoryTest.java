package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class NativeMemoryTest {
  @TempDir Path folder;

  /** One forgotten codec or demuxer takes well over 50 KB, which 1,000 rounds make 50 MB. */
  @Test
  void aThousandRoundsOfWritingReadingAndFailingLeakNothing() {
    long before = residentAfter(300);
    long after = residentAfter(1000);

    System.out.println("Resident memory grew by " + (after - before) / 1000 + " KB");
    assertThat(after - before).isLessThan(30_000_000);
  }

  private long residentAfter(int rounds) {
    for (int round = 0; round < rounds; round++) {
      Path written = NumberedVideos.write(folder.resolve("video.mp4"), 0, 3);
      Recording recording = Recording.open(List.of(written, NumberedVideos.fixture("mpeg2.mpg")));
      try (FrameReader reader = new FrameReader(recording)) {
        NumberedVideos.numberShown(reader, 50);
        NumberedVideos.numberShown(reader, 1);
      }
      assertThatThrownBy(() -> NumberedVideos.recording("sound-only.mp4"))
          .hasMessageContaining("no video frames");
      if (round % 20 == 19) {
        // Keeps the Java heap from growing, which would look like a leak.
        System.gc();
      }
    }
    return Pointer.physicalBytes();
  }
}
