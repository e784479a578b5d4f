package org.preceptor.app.draw.timeline;

import java.util.List;
import java.util.Locale;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Procedure;

/**
 * How a phase is told from the others.
 *
 * @param mark its key, or else its number, which stands for it where its name does not fit, so that
 *     colour is never the only cue
 */
public record PhaseLook(String name, String mark, Colour colour) {
  private static final Colour UNKNOWN = Colour.of(0x8b949e);

  public static PhaseLook of(Procedure procedure, String phaseId) {
    return procedure
        .phase(phaseId)
        .map(
            phase ->
                new PhaseLook(
                    phase.name(),
                    phase
                        .key()
                        .map(key -> key.toUpperCase(Locale.ROOT))
                        .orElseGet(() -> Integer.toString(procedure.phases().indexOf(phase) + 1)),
                    Colour.of(Integer.parseInt(phase.colour().substring(1), 16))))
        .orElseGet(() -> new PhaseLook(phaseId, "?", UNKNOWN));
  }

  /** The mark on a square of the phase's colour. */
  public List<Shape> swatch(Box box) {
    Lettering lettering = new Lettering(box.height() * 0.62, true, colour.legibleInk());
    double indent = (box.width() - lettering.widthOf(mark)) / 2;
    return List.of(
        new Shape.Fill(box, colour, 3), lettering.at(box.x() + indent, box.middleY(), mark));
  }
}
