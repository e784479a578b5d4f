package org.preceptor.app.workflow.teach.redact;

import org.preceptor.app.video.Size;

/**
 * The upright edges that stay on the very same pixels from picture to picture. Each colour is
 * looked at alone, since red or yellow letters can be as bright as the tissue behind them.
 */
final class StillEdges {
  /** The least change, of 255, from the pixel on the left to the one on the right. */
  private static final int CONTRAST = 32;

  /** Where nothing moves, the scene's own edges are still too, and only print is this sharp. */
  private static final int CONTRAST_IF_FROZEN = 60;

  private static final int COLOURS = 3;

  /** A smaller change from one picture to the next is compression. */
  private static final int NOISE = 6;

  private static final int DARKEST_LIT = 40;

  /** With less of what is lit changing, the camera is fixed, or the picture is frozen. */
  private static final double MOVING_SHARE = 0.3;

  private final Size size;

  /** For each pixel and colour, in how many pictures running it has risen (+) or fallen (-). */
  private final byte[] streaks;

  private final byte[] edges;
  private final int pictures;
  private byte[] previous = new byte[0];
  private int sinceMoving;

  /** An edge is still once it has been in so many pictures running. */
  StillEdges(Size size, int pictures) {
    this.size = size;
    this.pictures = pictures;
    sinceMoving = pictures;
    edges = new byte[size.width() * size.height()];
    streaks = new byte[COLOURS * edges.length];
  }

  /** Takes the next picture, and gives a map for {@link TextLines} that the next call reuses. */
  byte[] after(byte[] rgb) {
    sinceMoving = differs(rgb) ? 1 : sinceMoving + 1;
    previous = rgb.clone();
    int least = outlastedMotion() ? CONTRAST : CONTRAST_IF_FROZEN;
    for (int y = 0; y < size.height(); y++) {
      for (int pixel = y * size.width() + 1; pixel < (y + 1) * size.width() - 1; pixel++) {
        int strongest = 0;
        for (int at = COLOURS * pixel; at < COLOURS * (pixel + 1); at++) {
          int step = (rgb[at + COLOURS] & 0xff) - (rgb[at - COLOURS] & 0xff);
          if (isStill(at, step) && Math.abs(step) > Math.abs(strongest)) {
            strongest = step;
          }
        }
        edges[pixel] = (byte) (Math.abs(strongest) < least ? 0 : Integer.signum(strongest));
      }
    }
    return edges;
  }

  /** Whether the latest edges stood still while the rest of the picture moved. */
  boolean outlastedMotion() {
    return sinceMoving < pictures;
  }

  private boolean differs(byte[] rgb) {
    int lit = 0;
    int changed = 0;
    for (int red = 0; red < previous.length; red += COLOURS) {
      if ((rgb[red] & 0xff) > DARKEST_LIT) {
        lit++;
        changed += Math.abs((rgb[red] & 0xff) - (previous[red] & 0xff)) > NOISE ? 1 : 0;
      }
    }
    return changed > MOVING_SHARE * lit;
  }

  private boolean isStill(int at, int step) {
    int sign = Math.abs(step) < CONTRAST ? 0 : Integer.signum(step);
    int streak = Math.min(pictures, Math.max(0, sign * streaks[at]) + 1);
    streaks[at] = (byte) (sign * streak);
    return sign != 0 && streak == pictures;
  }
}
