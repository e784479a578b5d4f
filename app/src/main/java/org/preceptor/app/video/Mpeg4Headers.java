package org.preceptor.app.video;

import org.bytedeco.ffmpeg.avcodec.AVPacket;

/**
 * Orders MPEG-4 Part 2 pictures by their types: B-frames show just before the frame stored ahead of
 * them. DivX and Xvid may pack a B-frame into that frame's packet, and then the decoder gives each
 * B-frame out one packet late, the last for an empty placeholder.
 */
final class Mpeg4Headers implements PictureHeaders {
  private static final int PICTURE_START = 0x000001b6;
  private static final int B_TYPE = 2;

  /** Leaves room between two other frames for more B-frames than any encoder uses. */
  private static final int SPACING = 64;

  private byte[] bytes = {};
  private int anchor;
  private int following;
  private boolean packed;

  @Override
  public Header read(AVPacket packet) {
    int size = packet.size();
    bytes = size > bytes.length ? new byte[size] : bytes;
    packet.data().get(bytes, 0, size);
    int first = pictureAfter(0, size);
    boolean bFrame = first < size && (bytes[first] & 0xff) >> 6 == B_TYPE;
    if (bFrame || packed) {
      packed &= bFrame;
      return new Header(anchor - SPACING + ++following, bFrame ? Part.FRAME : Part.PLACEHOLDER);
    }
    packed = pictureAfter(first, size) < size;
    anchor += SPACING;
    following = 0;
    return new Header(anchor, Part.FRAME);
  }

  /** Where the next picture's header begins, or {@code end} if there is none. */
  private int pictureAfter(int start, int end) {
    int window = -1;
    for (int at = start; at < end; at++) {
      window = window << Byte.SIZE | (bytes[at] & 0xff);
      if (window == PICTURE_START) {
        return at + 1;
      }
    }
    return end;
  }
}
