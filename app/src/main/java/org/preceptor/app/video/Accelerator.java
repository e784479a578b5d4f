package org.preceptor.app.video;

import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Hardware to which one of FFmpeg's decoders can hand its work. */
interface Accelerator {
  /** Offers itself to a decoder that is about to be opened. */
  void attach(AVCodecContext codec);

  /** Copies a decoded picture into main memory, or returns false if software must decode it. */
  boolean download(AVFrame decoded, AVFrame into);
}
