package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Several tracks of one case on one clock, over a strip that marks where raters differ. */
public record TrackStack(Procedure procedure, List<Lane> lanes, List<TimeRange> disputed) {
  private static final double LINE = 24;
  private static final double NAME_WIDTH = 110;

  /** A track under the name that it is shown with. */
  public record Lane(String name, Track track) {}

  public double height() {
    return (lanes.size() + 2) * LINE;
  }

  /** The clock of one of its lines, from the top. */
  public TimeScale line(Box room, int index) {
    Time end = lanes.stream().map(lane -> lane.track.end()).reduce(Time.ofSeconds(1), Time::max);
    return new TimeScale(
        new TimeRange(Time.ZERO, end),
        new Box(
            room.x() + NAME_WIDTH, room.y() + index * LINE, room.width() - NAME_WIDTH, LINE - 3));
  }

  /** From the top left of {@code room}, across its width. */
  public List<Shape> layOut(Box room, Palette palette) {
    Lettering name = new Lettering(12, false, palette.ink());
    IntFunction<TimeScale> line = index -> line(room, index);
    List<Shape> shapes = new ArrayList<>(TimeAxis.layOut(line.apply(0), palette));
    for (int i = 0; i < lanes.size(); i++) {
      TimeScale scale = line.apply(i + 1);
      shapes.add(
          name.at(room.x(), scale.box().middleY(), name.fit(lanes.get(i).name, NAME_WIDTH - 8)));
      shapes.addAll(PhaseRibbon.layOut(lanes.get(i).track, procedure, scale, palette));
    }
    TimeScale strip = line.apply(lanes.size() + 1);
    double middle = strip.box().middleY();
    shapes.add(
        new Lettering(11, false, palette.faintInk())
            .at(room.x(), middle, disputed.isEmpty() ? "No differences" : "Raters differ"));
    for (TimeRange range : disputed) {
      strip
          .boxOf(range)
          .map(box -> new Box(box.x(), middle - 4, Math.max(2, box.width()), 8))
          .ifPresent(box -> shapes.add(new Shape.Fill(box, palette.ink(), 1)));
    }
    return shapes;
  }
}
