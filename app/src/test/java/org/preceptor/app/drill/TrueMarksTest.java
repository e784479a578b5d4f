package org.preceptor.app.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Presence;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Unit;
import org.preceptor.store.domain.timeline.Time;

class TrueMarksTest {
  @Test
  void theMarksSayWhatTheSimulationHasInViewAndWhere() {
    Procedure procedure = Definitions.procedure("drill");
    Drill drill = new Drill(5, 1);
    MarkSet marks = drill.marks(procedure);
    for (Unit unit : procedure.units()) {
      Presence presence = marks.presence(procedure.laneLabel(unit.name()).orElseThrow());
      for (double second = 0.25; second < 40; second += 0.5) {
        Time time = Time.ofSeconds(second);
        Optional<Point2D> place =
            VisibleUnits.at(drill.scenes(), (int) (second * Simulation.FRAMES_PER_SECOND))
                .of(unit.name())
                .map(Camera::project);
        assertThat(presence.at(time)).contains(place.isPresent());
        place.ifPresent(
            pixel ->
                assertThat(presence.boxesAt(time))
                    .singleElement()
                    .matches(
                        box ->
                            holds(box, pixel.getX() / Camera.WIDTH, pixel.getY() / Camera.HEIGHT)));
      }
    }
  }

  private static boolean holds(BoundingBox box, double across, double down) {
    return across >= box.x()
        && across <= box.x() + box.width()
        && down >= box.y()
        && down <= box.y() + box.height();
  }
}
