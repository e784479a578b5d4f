package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;

/**
 * A run's segments against the descriptions that it attends to (HTT-Net, Fig. 7): a row for each
 * description, grouped by level, with dashed lines where the phase changes.
 */
public final class AttentionMap {
  private static final double LABELLED_ROW = 13;
  private static final double TALLEST_ROW = 18;
  private static final double THINNEST_ROW = 2;
  private static final double GROUP_GAP = 5;
  private static final double FAINTEST = 0.03;
  private static final double DASH = 4;
  private static final double LEAST_LINE_GAP = 12;

  private final PhaseRun run;
  private final Procedure procedure;
  private final List<AttentionGrid> grids;

  private AttentionMap(PhaseRun run, Procedure procedure, List<AttentionGrid> grids) {
    this.run = run;
    this.procedure = procedure;
    this.grids = grids;
  }

  /** With every level at which the run has any attention, and only the units that it weighs. */
  public static AttentionMap of(PhaseRun run, Procedure whole) {
    Procedure procedure =
        new Procedure(
            whole.id(),
            whole.version(),
            whole.name(),
            whole.phases(),
            whole.transitions(),
            whole.units().stream()
                .filter(
                    unit ->
                        run.attention().stream()
                            .anyMatch(each -> each.units().containsKey(unit.name())))
                .toList(),
            whole.describedBy(),
            whole.synthetic());
    return new AttentionMap(
        run,
        procedure,
        MemoryLevel.of(run, procedure).stream()
            .map(level -> new AttentionGrid(level, run, procedure))
            .toList());
  }

  public List<MemoryLevel> levels() {
    return grids.stream().map(AttentionGrid::level).toList();
  }

  public AttentionMap only(MemoryLevel level) {
    return new AttentionMap(
        run, procedure, grids.stream().filter(grid -> grid.level() == level).toList());
  }

  /**
   * The height that it takes when offered this much. Several levels are squeezed to be seen at
   * once, whereas one level keeps rows that are tall enough to name.
   */
  public double heightIn(double room) {
    return rowCount() * rowHeight(room) + gaps();
  }

  /**
   * Names go to the left of the scale's box, whose height is the room on offer.
   *
   * @param scrolled how much of the map is hidden above that box
   */
  public List<Shape> layOut(TimeScale scale, double scrolled, Palette palette) {
    Box box = scale.box();
    double rowHeight = rowHeight(box.height());
    double top = box.y() - scrolled;
    List<Shape> shapes = new ArrayList<>();
    for (AttentionGrid grid : grids) {
      Box group = new Box(box.x(), top, box.width(), grid.rows().size() * rowHeight);
      shapes.add(group.filled(palette.well().withOpacity(0.6)));
      shapes.addAll(names(grid, group, rowHeight, palette));
      for (AttentionGrid.Column column : grid.columns(scale)) {
        for (int row = 0; row < grid.rows().size(); row++) {
          double y = top + row * rowHeight;
          double strength = column.strengths().get(row);
          if (strength >= FAINTEST && y + rowHeight > box.y() && y < box.bottom()) {
            double height = rowHeight >= LABELLED_ROW ? rowHeight - 1 : rowHeight;
            Box cell = new Box(column.box().x(), y, column.box().width(), height);
            shapes.add(cell.filled(palette.accent().withOpacity(strength)));
          }
        }
      }
      top = group.bottom() + GROUP_GAP;
    }
    shapes.addAll(phaseChanges(scale, Math.min(box.bottom(), top - GROUP_GAP), palette));
    return shapes;
  }

  /** The description in the row {@code y} below the map's top, with its weight at a moment. */
  public Optional<MemoryLevel.Weighted> at(Time time, double y, double room) {
    double top = 0;
    for (AttentionGrid grid : grids) {
      int row = (int) Math.floor((y - top) / rowHeight(room));
      if (row >= 0 && row < grid.rows().size()) {
        return run.attentionAt(time).map(now -> grid.level().weighed(now, procedure).get(row));
      }
      top += grid.rows().size() * rowHeight(room) + GROUP_GAP;
    }
    return Optional.empty();
  }

  private static List<Shape> names(
      AttentionGrid grid, Box group, double rowHeight, Palette palette) {
    double room = group.x() - 6;
    if (rowHeight < LABELLED_ROW) {
      Lettering title = new Lettering(11, false, palette.faintInk());
      return List.of(title.at(0, group.middleY(), grid.level().title()));
    }
    Lettering lettering = new Lettering(10, false, palette.ink());
    List<Shape> names = new ArrayList<>();
    for (MemoryLevel.Weighted row : grid.rows()) {
      boolean brief =
          grid.level() == MemoryLevel.TRANSITIONS && lettering.widthOf(row.name()) > room;
      double middle = group.y() + (names.size() + 0.5) * rowHeight;
      names.add(lettering.at(0, middle, lettering.fit(brief ? row.brief() : row.name(), room)));
    }
    return names;
  }

  /** None where they would be so close together as to hide the cells. */
  private List<Shape> phaseChanges(TimeScale scale, double bottom, Palette palette) {
    List<Segment> segments = run.track().within(scale.visible());
    List<Shape> dashes = new ArrayList<>();
    if (segments.size() * LEAST_LINE_GAP > scale.box().width()) {
      return dashes;
    }
    for (Segment segment : segments.stream().skip(1).toList()) {
      double x = Math.rint(scale.x(segment.start())) - 1;
      for (double y = scale.box().y(); y + DASH <= bottom; y += 2 * DASH) {
        dashes.add(new Box(x, y, 1, DASH).filled(palette.faintInk()));
      }
    }
    return dashes;
  }

  private double rowHeight(double room) {
    double least = grids.size() > 1 ? THINNEST_ROW : LABELLED_ROW;
    return Math.max(least, Math.min(TALLEST_ROW, Math.floor((room - gaps()) / rowCount())));
  }

  private int rowCount() {
    return Math.max(1, grids.stream().mapToInt(grid -> grid.rows().size()).sum());
  }

  private double gaps() {
    return Math.max(0, grids.size() - 1) * GROUP_GAP;
  }
}
