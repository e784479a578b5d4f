package org.preceptor.store.exchange.readers;

import java.math.BigDecimal;
import java.util.Optional;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.exchange.table.Row;

/** CVAT's boxes, whose corners are in pixels. */
final class CvatBoxes {
  private CvatBoxes() {}

  /** Nothing if its object is out of view, or it has no area within the picture. */
  static Optional<BoundingBox> read(XmlElement box, long width, long height) {
    if (box.attribute("outside").equals("1")) {
      return Optional.empty();
    }
    if (width <= 0 || height <= 0) {
      throw new BadInputException(box.file() + " has boxes, but not the size of their pictures.");
    }
    return BoundingBox.between(
        pixels(box, "xtl") / width,
        pixels(box, "ytl") / height,
        pixels(box, "xbr") / width,
        pixels(box, "ybr") / height);
  }

  private static double pixels(XmlElement box, String corner) {
    try {
      return new BigDecimal(box.attribute(corner)).doubleValue();
    } catch (NumberFormatException e) {
      throw new BadInputException(
          "%s: the %s of a <box> is %s, which is not a number."
              .formatted(box.file(), corner, Row.quoted(box.attribute(corner))),
          e);
    }
  }
}
