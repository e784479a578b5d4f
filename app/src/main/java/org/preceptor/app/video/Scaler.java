package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_BGRA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_AREA;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BILINEAR;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_ITU601;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_ITU709;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INT;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;

import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** Turns a decoded frame into a picture: deinterlaced, in true colours, scaled and upright. */
final class Scaler implements AutoCloseable {
  private static final int PLANES = 4;
  private static final int NEUTRAL = 1 << 16;
  private static final int HD_HEIGHT = 720;

  /** All that a swscale context depends on; any of it may change from one frame to the next. */
  private record Job(
      Size from, int format, int colours, boolean fullRange, Size to, Picture.Layout layout) {}

  private final IntPointer strides = new IntPointer((long) PLANES);
  // swscale writes past the end of a row, so it gets a padded frame and not the picture itself.
  private final AVFrame scaled = av_frame_alloc();
  private @Nullable Job job;
  private @Nullable SwsContext context;
  private byte[] row = {};

  void scale(AVFrame frame, Geometry geometry, Picture into) {
    Size area = geometry.areaOf(frame, into.size());
    // One field alone has no combing, and unlike a blend it needs no neighbouring frames.
    int rowStep =
        (frame.flags() & AVFrame.AV_FRAME_FLAG_INTERLACED) != 0 && frame.height() > 1 ? 2 : 1;
    Job next =
        new Job(
            new Size(frame.width(), frame.height() / rowStep),
            frame.format(),
            colours(frame),
            frame.color_range() == AVCOL_RANGE_JPEG,
            geometry.orientation().turn(area),
            into.layout());
    if (!next.equals(job)) {
      prepare(next);
    }
    for (int plane = 0; plane < PLANES; plane++) {
      strides.put(plane, frame.linesize(plane) * rowStep);
    }
    Ffmpeg.check(
        sws_scale(
            context,
            frame.data(),
            strides,
            0,
            next.from().height(),
            scaled.data(),
            scaled.linesize()),
        "scale a frame");
    if (!area.equals(into.size())) {
      into.paintOut();
    }
    copyUpright(geometry.orientation(), area, into);
  }

  /** Players take an unmarked HD picture as BT.709, and a smaller one as BT.601. */
  private static int colours(AVFrame frame) {
    if (frame.colorspace() != AVCOL_SPC_UNSPECIFIED) {
      return frame.colorspace();
    }
    boolean video = frame.color_range() != AVCOL_RANGE_JPEG;
    return video && frame.height() >= HD_HEIGHT ? SWS_CS_ITU709 : SWS_CS_ITU601;
  }

  private void prepare(Job next) {
    job = null;
    sws_freeContext(context);
    boolean forModel = next.layout() == Picture.Layout.RGB;
    int format = forModel ? AV_PIX_FMT_RGB24 : AV_PIX_FMT_BGRA;
    context =
        sws_getContext(
            next.from().width(),
            next.from().height(),
            next.format(),
            next.to().width(),
            next.to().height(),
            format,
            forModel ? SWS_AREA | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT : SWS_BILINEAR,
            null,
            null,
            (DoublePointer) null);
    if (context == null) {
      throw new IllegalStateException("FFmpeg could not set up scaling for " + next);
    }
    IntPointer matrix = sws_getCoefficients(next.colours());
    sws_setColorspaceDetails(
        context, matrix, next.fullRange() ? 1 : 0, matrix, 1, 0, NEUTRAL, NEUTRAL);
    av_frame_unref(scaled);
    scaled.format(format).width(next.to().width()).height(next.to().height());
    Ffmpeg.check(av_frame_get_buffer(scaled, 0), "allocate a picture");
    row = new byte[next.to().width() * next.layout().bytes()];
    job = next;
  }

  /** Fills an area in the middle of the picture. */
  private void copyUpright(Orientation orientation, Size area, Picture into) {
    int width = scaled.width();
    int height = scaled.height();
    int bytes = into.layout().bytes();
    int across = into.size().width();
    int corner = (into.size().height() - area.height()) / 2 * across + (across - area.width()) / 2;
    boolean upright = orientation.equals(Orientation.UPRIGHT);
    long stride = scaled.linesize(0);
    BytePointer source = scaled.data(0);
    for (int y = 0; y < height; y++) {
      source.position(y * stride);
      if (upright) {
        source.get(into.pixels(), (corner + y * across) * bytes, row.length);
        continue;
      }
      source.get(row);
      for (int x = 0; x < width; x++) {
        int shown = corner + orientation.row(x, y, area) * across + orientation.column(x, y, area);
        System.arraycopy(row, x * bytes, into.pixels(), shown * bytes, bytes);
      }
    }
  }

  @Override
  public void close() {
    sws_freeContext(context);
    context = null;
    av_frame_free(scaled);
    strides.close();
  }
}
