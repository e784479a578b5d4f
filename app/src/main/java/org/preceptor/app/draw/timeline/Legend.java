package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Procedure;

/** A procedure's phases with their colours and marks, in as many lines as they need. */
public final class Legend {
  private static final double LINE = 22;

  private Legend() {}

  /** Laid out from the top left of {@code room}. The drawing's height is that of its lines. */
  public static Drawing layOut(Procedure procedure, Box room, Lettering lettering) {
    List<Shape> shapes = new ArrayList<>();
    double left = room.x();
    double top = room.y();
    for (String phaseId : procedure.phaseIds()) {
      PhaseLook look = PhaseLook.of(procedure, phaseId);
      String name = lettering.fit(look.name(), room.width() / 2);
      double width = 24 + lettering.widthOf(name);
      if (left + width > room.right()) {
        left = room.x();
        top += LINE;
      }
      shapes.addAll(look.swatch(new Box(left, top + 2, 18, 18)));
      shapes.add(lettering.at(left + 24, top + LINE / 2, name));
      left += width + 16;
    }
    return new Drawing(room.width(), top + LINE - room.y(), shapes);
  }
}
