package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avformat.av_guess_sample_aspect_ratio;

import java.nio.file.Path;
import java.util.OptionalDouble;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.preceptor.store.domain.BadInputException;

/**
 * How a file's stored pictures are meant to be shown.
 *
 * @param size upright, and in square pixels
 * @param pixel the width of a stored pixel over its height, where the file opens
 * @param pixelIsFixed whether the container states it, and so overrules what frames say
 */
record Geometry(Size size, Orientation orientation, double pixel, boolean pixelIsFixed) {
  static final int LONGEST_SIDE = 8192;

  /** Shapes this near are the same but for a codec's padding, as in 1,080 rows and 1,088. */
  private static final double SAME_SHAPE = 0.01;

  static Geometry of(Path file, Demuxer demuxer) {
    AVCodecParameters stored = demuxer.video().codecpar();
    double pixel;
    try (AVRational guess =
        av_guess_sample_aspect_ratio(demuxer.context(), demuxer.video(), null)) {
      pixel = valueOf(guess).orElse(1);
    }
    long width = Math.max(1, Math.round(stored.width() * pixel));
    if (Math.max(Math.max(width, stored.width()), stored.height()) > LONGEST_SIDE) {
      throw new BadInputException(
          "%s is %s by %s pixels, but the most that Preceptor reads is %s a side."
              .formatted(file, Math.max(width, stored.width()), stored.height(), LONGEST_SIDE));
    }
    Orientation orientation = Orientation.of(stored);
    return new Geometry(
        orientation.turn(new Size((int) width, stored.height())),
        orientation,
        pixel,
        valueOf(demuxer.video().sample_aspect_ratio()).isPresent());
  }

  /** How much of a picture a frame fills: all, unless the recorder has changed shape on the way. */
  Size areaOf(AVFrame frame, Size picture) {
    Size opening = orientation.turn(size);
    double wider = frame.width() * pixelOf(frame) / frame.height() / opening.aspect();
    // The width in square pixels was rounded.
    if (Math.abs(wider - 1) < SAME_SHAPE + 1.0 / opening.width()) {
      return picture;
    }
    Size room = orientation.turn(picture);
    return orientation.turn(
        new Size(
            (int) Math.max(1, Math.round(room.width() * Math.min(1, wider))),
            (int) Math.max(1, Math.round(room.height() / Math.max(1, wider)))));
  }

  /** A frame's own size, upright and in square pixels. */
  Size sizeOf(AVFrame frame) {
    return orientation.turn(
        new Size((int) Math.max(1, Math.round(frame.width() * pixelOf(frame))), frame.height()));
  }

  static boolean haveOneShape(Size one, Size other) {
    return Math.abs(one.aspect() / other.aspect() - 1) < SAME_SHAPE;
  }

  private double pixelOf(AVFrame frame) {
    return pixelIsFixed ? pixel : valueOf(frame.sample_aspect_ratio()).orElse(pixel);
  }

  private static OptionalDouble valueOf(AVRational ratio) {
    return ratio.num() > 0 && ratio.den() > 0
        ? OptionalDouble.of((double) ratio.num() / ratio.den())
        : OptionalDouble.empty();
  }
}
