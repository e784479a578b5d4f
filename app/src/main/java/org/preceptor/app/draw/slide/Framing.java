package org.preceptor.app.draw.slide;

import org.preceptor.app.draw.shape.Box;

/**
 * How far a picture is magnified, and which point of it is in the middle of the view.
 *
 * @param zoom 1 when all of it just fits
 * @param centreX from 0 at the picture's left edge to 1 at its right
 * @param centreY from 0 at its top to 1 at its bottom
 */
public record Framing(double zoom, double centreX, double centreY) {
  public static final Framing WHOLE = new Framing(1, 0.5, 0.5);

  private static final double MOST_ZOOM = 8;

  /**
   * Where the picture goes. No black is shown on an axis along which the picture fills the room.
   *
   * @param aspect the picture's width over its height
   */
  public Box place(double aspect, Box room) {
    double width = Math.min(room.width(), room.height() * aspect) * zoom;
    double height = width / aspect;
    return new Box(
        room.x() + offset(centreX, width, room.width()),
        room.y() + offset(centreY, height, room.height()),
        width,
        height);
  }

  /** Magnified by a factor, keeping still what is at {@code x} and {@code y}. */
  public Framing zoomed(double factor, double x, double y, double aspect, Box room) {
    double next = Math.max(1, Math.min(MOST_ZOOM, zoom * factor));
    double growth = next / zoom;
    Box now = place(aspect, room);
    Box grown =
        new Box(
            x - (x - now.x()) * growth,
            y - (y - now.y()) * growth,
            now.width() * growth,
            now.height() * growth);
    return next < 1.001 ? WHOLE : at(next, grown, room);
  }

  /** Dragged by so many pixels. */
  public Framing panned(double right, double down, double aspect, Box room) {
    Box now = place(aspect, room);
    return at(zoom, new Box(now.x() + right, now.y() + down, now.width(), now.height()), room);
  }

  private static Framing at(double zoom, Box picture, Box room) {
    return picture.width() == 0
        ? WHOLE
        : new Framing(
            zoom,
            (room.x() + room.width() / 2 - picture.x()) / picture.width(),
            (room.middleY() - picture.y()) / picture.height());
  }

  private static double offset(double centre, double length, double room) {
    return length <= room
        ? (room - length) / 2
        : Math.max(room - length, Math.min(0, room / 2 - centre * length));
  }
}
