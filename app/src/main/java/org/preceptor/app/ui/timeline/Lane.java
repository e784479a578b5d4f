package org.preceptor.app.ui.timeline;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.preceptor.app.draw.AttentionRow;
import org.preceptor.app.draw.MemoryLevel;
import org.preceptor.app.draw.Palette;
import org.preceptor.app.draw.Percent;
import org.preceptor.app.draw.PhaseLook;
import org.preceptor.app.draw.PhaseRibbon;
import org.preceptor.app.draw.Shape;
import org.preceptor.app.draw.TimeAxis;
import org.preceptor.app.draw.TimeScale;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Segment;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.Track;

/**
 * One row of the timeline.
 *
 * @param kind its style class, which gives it its height
 * @param hint what to say to a pointer that rests on a moment
 */
record Lane(
    String name,
    String kind,
    BiFunction<TimeScale, Palette, List<Shape>> layout,
    Function<Time, String> hint) {

  static Lane axis() {
    return new Lane("", "axis", TimeAxis::layOut, TimeAxis::precisely);
  }

  static Lane own(Supplier<Track> track, Procedure procedure) {
    return ribbon("You", "own", track, procedure);
  }

  /** Other authors' tracks, then the model's with its attention. */
  static List<Lane> ofOthers(
      List<AuthoredTrack> others, Optional<PhaseRun> latestRun, Procedure procedure) {
    List<Lane> lanes = new ArrayList<>();
    for (AuthoredTrack other : others) {
      String name =
          other.author() instanceof Author.Generator ? "Synthetic truth" : other.author().name();
      lanes.add(ribbon(name, "other", other::track, procedure));
    }
    latestRun.ifPresent(
        run -> {
          lanes.add(ribbon("Model's draft", "model", run::track, procedure));
          lanes.add(
              new Lane(
                  "Attention",
                  "caption",
                  (scale, palette) -> AttentionRow.caption(run.model(), scale.box(), palette),
                  time -> MemoryLevel.MEANING));
          for (MemoryLevel level : MemoryLevel.values()) {
            lanes.add(attention(run, level, procedure));
          }
        });
    return lanes;
  }

  private static Lane ribbon(String name, String kind, Supplier<Track> track, Procedure procedure) {
    return new Lane(
        name,
        kind,
        (scale, palette) -> PhaseRibbon.layOut(track.get(), procedure, scale, palette),
        time -> track.get().at(time).map(each -> describe(each, procedure)).orElse("Unlabelled"));
  }

  private static Lane attention(PhaseRun run, MemoryLevel level, Procedure procedure) {
    return new Lane(
        level.title(),
        "attention",
        (scale, palette) -> AttentionRow.layOut(run.attention(), level, procedure, scale, palette),
        time ->
            run.attentionAt(time).stream()
                .flatMap(attention -> level.ranked(attention, procedure).stream().limit(3))
                .map(each -> each.name() + " " + Percent.of(each.weight()) + "\n")
                .collect(
                    joining("", "Attention of " + run.model().name() + "\n", MemoryLevel.MEANING)));
  }

  private static String describe(Segment segment, Procedure procedure) {
    String confidence =
        segment.confidence().isPresent()
            ? ", confidence " + Percent.of(segment.confidence().getAsDouble())
            : "";
    return "%s, %s to %s%s"
        .formatted(
            PhaseLook.of(procedure, segment.phase()).name(),
            segment.start().clock(),
            segment.end().clock(),
            confidence);
  }
}
