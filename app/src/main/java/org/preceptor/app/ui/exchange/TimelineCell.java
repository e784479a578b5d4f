package org.preceptor.app.ui.exchange;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.PhaseRibbon;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.GraphicCell;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.workflow.exchange.LabelPreview;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.text.Plural;

/** A case's name over the ribbon and the marks that an import would give it. */
final class TimelineCell extends GraphicCell<LabelPreview.Timeline> {
  private static final double RIBBON_HEIGHT = 22;

  private final ObservableValue<Theme> theme;

  TimelineCell(ObservableValue<Theme> theme) {
    this.theme = theme;
    getStyleClass().add("timeline-cell");
  }

  @Override
  protected Node content(LabelPreview.Timeline item) {
    DrawingView ribbon = new DrawingView(bounds -> shapes(item, bounds));
    ribbon.setPrefHeight(RIBBON_HEIGHT);
    String name = item.subject().label().text();
    VBox rows =
        Parts.column(
            "tight", Parts.row("names", Parts.label(name), Parts.label(facts(item), "hint")));
    if (!item.track().isEmpty()) {
      rows.getChildren().add(ribbon);
    }
    if (!item.marks().isEmpty()) {
      rows.getChildren().add(Parts.label("Marks: " + item.marks().inWords()));
    }
    return rows;
  }

  @Override
  protected String spoken(LabelPreview.Timeline item) {
    return item.subject().label().text() + ", " + facts(item);
  }

  private List<Shape> shapes(LabelPreview.Timeline item, Box bounds) {
    return TimeRange.between(Time.ZERO, item.subject().duration().max(item.track().end()))
        .map(
            whole ->
                PhaseRibbon.layOut(
                    item.track(),
                    item.subject().procedure(),
                    new TimeScale(whole, bounds),
                    theme.getValue().palette()))
        .orElse(List.of());
  }

  private static String facts(LabelPreview.Timeline item) {
    return item.rater().name()
        + (item.track().isEmpty()
            ? ""
            : " · "
                + Plural.of(item.track().segments().size(), "segment")
                + ", to "
                + item.track().end().clock())
        + (item.marks().isEmpty() ? "" : " · " + Plural.of(item.marks().marks().size(), "mark"))
        + (item.comments() == 0 ? "" : " · " + Plural.of(item.comments(), "comment"))
        + (item.subject().hasVideo() ? "" : " · no video");
  }
}
