package org.preceptor.app.ui.review.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.MarkRow;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.draw.timeline.PhaseRibbon;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;
import org.preceptor.store.domain.timeline.Track;

/**
 * One row of the timeline.
 *
 * @param kind its style class, which gives it its height
 * @param hint what to say to a pointer at an x on a scale
 * @param extent the range of whatever lies at a moment, which a double click selects
 */
record TimelineRow(
    String name,
    String kind,
    BiFunction<TimeScale, Palette, List<Shape>> layout,
    BiFunction<TimeScale, Double, String> hint,
    Function<Time, Optional<TimeRange>> extent) {
  private static final double LEAST_NOTCH_GAP = 6;

  /** The clock, with a notch for each frame once they are far enough apart to tell. */
  static TimelineRow axis(Playhead playhead) {
    return new TimelineRow(
        "",
        "axis",
        (scale, palette) ->
            Stream.concat(
                    TimeAxis.layOut(scale, palette).stream(),
                    TimeAxis.notches(frames(playhead, scale), scale, palette).stream())
                .toList(),
        (scale, x) -> "",
        time -> Optional.empty());
  }

  static TimelineRow own(Supplier<Track> track, Procedure procedure) {
    TimelineRow plain = ribbon("You", "own", track, procedure);
    return new TimelineRow(
        plain.name(),
        plain.kind(),
        (scale, palette) ->
            Stream.concat(
                    plain.layout().apply(scale, palette).stream(),
                    PhaseRibbon.pins(track.get(), procedure, scale).stream())
                .toList(),
        plain.hint(),
        plain.extent());
  }

  static TimelineRow other(AuthoredTrack other, Procedure procedure) {
    String name =
        other.author() instanceof Author.Generator ? "Synthetic truth" : other.author().name();
    return ribbon(name, "other", other::track, procedure);
  }

  static TimelineRow model(Supplier<Track> track, Procedure procedure) {
    return ribbon("Model's draft", "model", track, procedure);
  }

  static TimelineRow soFar(String model, Supplier<Track> track, Procedure procedure) {
    TimelineRow plain = ribbon("Draft so far", "model", track, procedure);
    return new TimelineRow(
        plain.name(),
        plain.kind(),
        plain.layout(),
        (scale, x) ->
            track
                    .get()
                    .at(scale.timeAt(x))
                    .map(segment -> describe(segment, procedure) + "\n")
                    .orElse("")
                + model
                + " is still watching, so this may change.",
        plain.extent());
  }

  /** When one label, such as an instrument, is marked. */
  static TimelineRow marks(LaneLabel what, AuthoredMarks by) {
    TimeSet marked = by.marks().timeOf(what);
    TimeSet looked =
        new TimeSet(
            Stream.of(Mark.Layer.values())
                .flatMap(layer -> by.marks().lookedFor(what, layer).ranges().stream())
                .toList());
    Function<Time, Optional<TimeRange>> extent =
        time -> marked.ranges().stream().filter(range -> range.contains(time)).findFirst();
    return new TimelineRow(
        what.label(),
        "marks",
        (scale, palette) -> MarkRow.layOut(marked, looked, scale, palette),
        (scale, x) ->
            what.label()
                + "\n"
                + extent
                    .apply(scale.timeAt(x))
                    .map(TimeRange::clock)
                    .orElse(looked.contains(scale.timeAt(x)) ? "Not here" : "Not looked for here"),
        extent);
  }

  /** As they are whenever it is drawn. */
  static TimelineRow remarks(Supplier<Remarks> remarks) {
    return new TimelineRow(
        "Events, notes",
        "remarks",
        (scale, palette) -> remarks.get().layOut(scale, palette),
        (scale, x) -> remarks.get().hint(scale, x),
        time -> remarks.get().extent(time));
  }

  private static TimelineRow ribbon(
      String name, String kind, Supplier<Track> track, Procedure procedure) {
    return new TimelineRow(
        name,
        kind,
        (scale, palette) -> PhaseRibbon.layOut(track.get(), procedure, scale, palette),
        (scale, x) ->
            track.get().at(scale.timeAt(x)).map(s -> describe(s, procedure)).orElse("Unlabelled"),
        time -> track.get().at(time).map(Segment::range));
  }

  private static List<Time> frames(Playhead playhead, TimeScale scale) {
    List<Time> frames = new ArrayList<>();
    Time time = playhead.frameFrom(scale.visible().start());
    while (scale.visible().contains(time)) {
      Time next = playhead.frameAfter(time);
      if (!next.isAfter(time) || frames.size() * LEAST_NOTCH_GAP > scale.box().width()) {
        return List.of();
      }
      frames.add(time);
      time = next;
    }
    return frames;
  }

  private static String describe(Segment segment, Procedure procedure) {
    String confidence =
        segment.confidence().isPresent()
            ? ", confidence " + Percent.of(segment.confidence().getAsDouble())
            : "";
    return PhaseLook.of(procedure, segment.phase()).name()
        + "\n"
        + segment.range().clock()
        + confidence;
  }
}
