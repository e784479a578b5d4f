package org.preceptor.app.video;

import java.util.Collection;
import java.util.stream.DoubleStream;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.teaching.Mask;

/**
 * Where a mask lies when a case's picture changes shape. A recorder keeps its text at the same
 * edge, but may keep its size in pixels, or scale it with the width or with the height. A mask
 * covers all of these, whichever shape it was drawn on.
 */
final class MaskFit {
  private MaskFit() {}

  /** The mask for a frame of one size, in a case that has pictures of these sizes. */
  static Mask widened(Mask mask, Collection<Size> sizes, Size frame) {
    DoubleStream.Builder across = DoubleStream.builder().add(1);
    DoubleStream.Builder down = DoubleStream.builder().add(1);
    for (Size other : sizes) {
      if (!Geometry.haveOneShape(other, frame)) {
        across.add((double) other.width() / frame.width()).add(other.aspect() / frame.aspect());
        down.add((double) other.height() / frame.height()).add(frame.aspect() / other.aspect());
      }
    }
    Extent x = new Extent(mask.topLeft().x(), mask.bottomRight().x()).scaled(across.build());
    Extent y = new Extent(mask.topLeft().y(), mask.bottomRight().y()).scaled(down.build());
    return new Mask(Spot.nearest(x.from, y.from), Spot.nearest(x.to, y.to));
  }

  /** A frame's mask, where the frame fills only an area in the middle of a picture. */
  static Mask inset(Mask mask, Size area, Size picture) {
    return new Mask(inset(mask.topLeft(), area, picture), inset(mask.bottomRight(), area, picture));
  }

  private static Spot inset(Spot spot, Size area, Size picture) {
    return Spot.nearest(
        0.5 + (spot.x() - 0.5) * area.width() / picture.width(),
        0.5 + (spot.y() - 0.5) * area.height() / picture.height());
  }

  private record Extent(double from, double to) {
    /** All that it covers at any of the scales, held at the nearest edge or at the middle. */
    Extent scaled(DoubleStream scales) {
      double anchor = Math.round(from + to) / 2.0;
      var ends =
          scales
              .flatMap(
                  scale -> DoubleStream.of(from, to).map(end -> end + (end - anchor) * (scale - 1)))
              .summaryStatistics();
      return new Extent(ends.getMin(), ends.getMax());
    }
  }
}
