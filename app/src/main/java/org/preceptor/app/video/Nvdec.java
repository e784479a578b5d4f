package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_HEVC;
import static org.bytedeco.ffmpeg.global.avutil.AV_HWDEVICE_TYPE_CUDA;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_copy_props;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_hwdevice_ctx_create;
import static org.bytedeco.ffmpeg.global.avutil.av_hwframe_transfer_data;

import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** An NVIDIA GPU's video decoder. Like a job's device, it is chosen once for the process. */
public final class Nvdec implements Accelerator {
  private static volatile Optional<Accelerator> inUse = Optional.empty();

  private final AVBufferRef device;

  private Nvdec(AVBufferRef device) {
    this.device = device;
  }

  /** Has a GPU decode the samples that models are given, and says whether FFmpeg could open it. */
  public static boolean use(int gpu) {
    AVBufferRef device = new AVBufferRef(null);
    if (av_hwdevice_ctx_create(device, AV_HWDEVICE_TYPE_CUDA, Integer.toString(gpu), null, 0) < 0) {
      return false;
    }
    inUse = Optional.of(new Nvdec(device));
    return true;
  }

  static Optional<Accelerator> inUse() {
    return inUse;
  }

  /** Only to the codecs whose standards fix every pixel. */
  @Override
  public void attach(AVCodecContext codec) {
    if (codec.codec_id() == AV_CODEC_ID_H264 || codec.codec_id() == AV_CODEC_ID_HEVC) {
      codec.hw_device_ctx(av_buffer_ref(device));
    }
  }

  @Override
  public boolean download(AVFrame decoded, AVFrame into) {
    av_frame_unref(into);
    // FFmpeg crops a GPU's pictures only at the right and the bottom.
    return decoded.hw_frames_ctx() != null
        && decoded.crop_left() + decoded.crop_top() == 0
        && av_hwframe_transfer_data(into, decoded, 0) >= 0
        && av_frame_copy_props(into, decoded) >= 0;
  }
}
