package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;

import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.junit.jupiter.api.Test;

/** The hardware here is a stand-in: FFmpeg decodes in software throughout. */
class AcceleratorTest {
  @Test
  void softwareTakesOverAtTheFrameWhereTheHardwareFailsAndKeepsTheWork() {
    StandIn hardware = new StandIn(3, false);

    assertEveryNinthFrameIsExact(hardware);

    assertThat(hardware.downloads).isEqualTo(4);
  }

  @Test
  void hardwareThatDecodesNothingIsNotTakenForADamagedFile() {
    StandIn hardware = new StandIn(Integer.MAX_VALUE, true);

    assertEveryNinthFrameIsExact(hardware);

    assertThat(hardware.downloads).isZero();
  }

  @Test
  void aGpuThatIsNotThereIsNotUsed() {
    assertThat(Nvdec.use(99)).isFalse();
    assertThat(Nvdec.inUse()).isEmpty();
  }

  private static void assertEveryNinthFrameIsExact(Accelerator hardware) {
    Recording recording = NumberedVideos.recording("h264-long-gop.mp4");
    try (FrameReader reader =
        new FrameReader(recording, FrameDecoder.LEAST_MEMORY, Optional.of(hardware))) {
      for (int frame = 0; frame < recording.frameCount(); frame += 9) {
        assertThat(NumberedVideos.numberShown(reader, frame)).isEqualTo(frame);
      }
    }
  }

  private static final class StandIn implements Accelerator {
    private final int goodDownloads;
    private final boolean breaksTheDecoder;
    private int downloads;

    StandIn(int goodDownloads, boolean breaksTheDecoder) {
      this.goodDownloads = goodDownloads;
      this.breaksTheDecoder = breaksTheDecoder;
    }

    @Override
    public void attach(AVCodecContext codec) {
      if (breaksTheDecoder) {
        codec.max_pixels(1);
      }
    }

    @Override
    public boolean download(AVFrame decoded, AVFrame into) {
      av_frame_unref(into);
      return ++downloads <= goodDownloads && av_frame_ref(into, decoded) >= 0;
    }
  }
}
