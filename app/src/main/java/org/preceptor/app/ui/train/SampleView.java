package org.preceptor.app.ui.train;

import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.timeline.PhaseRibbon;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** What the model makes of one case so far, under what people recorded. */
final class SampleView {
  private static final double RIBBON = 26;

  private SampleView() {}

  static Node of(TrainingEvent.Sample sample, RunQueueViewModel.Entry entry, Palette palette) {
    boolean heldOut =
        entry.run().job().validation().stream()
            .anyMatch(each -> each.source().caseId().equals(sample.caseId()));
    VBox view =
        Parts.column(
            "tight",
            Parts.label(
                sample.caseId()
                    + (heldOut ? ", which it does not learn from" : ", one of its lessons"),
                "eyebrow"));
    if (sample instanceof TrainingEvent.SampleText text) {
      view.getChildren()
          .addAll(
              pair("Reference", Parts.paragraph(text.reference(), "fine", "muted")),
              pair("Draft so far", Parts.paragraph(text.predicted(), "fine")));
    } else if (sample instanceof TrainingEvent.SampleTimeline timeline
        && entry.procedure().isPresent()) {
      TimeRange whole = new TimeRange(Time.ZERO, track(timeline.predicted()).end());
      Function<List<TrainingCase.Span>, Region> ribbon =
          spans -> ribbon(track(spans), entry.procedure().get(), whole, palette);
      view.getChildren()
          .addAll(
              pair("Reference", ribbon.apply(timeline.reference())),
              pair("Draft so far", ribbon.apply(timeline.predicted())));
    }
    return view;
  }

  private static Node pair(String name, Region content) {
    return Parts.row(
        "sample", Fields.wide(80, Parts.label(name, "muted", "fine")), Fields.growing(content));
  }

  private static Region ribbon(Track track, Procedure procedure, TimeRange whole, Palette palette) {
    DrawingView view =
        new DrawingView(
            bounds -> PhaseRibbon.layOut(track, procedure, new TimeScale(whole, bounds), palette));
    view.setMinHeight(RIBBON);
    return view;
  }

  private static Track track(List<TrainingCase.Span> spans) {
    return new Track(
        spans.stream()
            .flatMap(
                span ->
                    TimeRange.between(new Time(span.startMicros()), new Time(span.endMicros()))
                        .map(range -> new Segment(span.phase(), range))
                        .stream())
            .toList());
  }
}
