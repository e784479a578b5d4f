package org.preceptor.app.ui.review.why;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.timeline.MemoryLevel;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Meter;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.review.why.WhyViewModel.Explanation;

/** The strongest descriptions at each level, in full, beside the picture. */
public final class WhyPane extends StackPane {
  private final VBox page = Parts.withId("why", Parts.column("page"));

  /** Followed only while the pane is on show, since each new segment would rebuild the page. */
  private final ObservableValue<Optional<Explanation>> explanation;

  public WhyPane(Desk desk, Playhead playhead, ObservableValue<Boolean> wanted) {
    getStyleClass().add("why-pane");
    Parts.shownWhen(wanted, this);
    setMinHeight(0);
    WhyViewModel model = new WhyViewModel(desk, playhead.position());
    explanation = model.explanation.when(wanted);
    explanation.subscribe((was, now) -> now.ifPresent(this::show));
    ScrollPane scroll = Parts.scrolling(page);
    scroll.visibleProperty().bind(model.explanation.map(Optional::isPresent));
    Placeholder placeholder = new Placeholder(Feather.HELP_CIRCLE, model.advice);
    placeholder.visibleProperty().bind(scroll.visibleProperty().not());
    getChildren().addAll(scroll, placeholder);
  }

  private void show(Explanation why) {
    page.getChildren()
        .setAll(
            Parts.row(
                "byline", Parts.badge("Draft", "draft"), Parts.label("by " + why.model(), "muted")),
            Parts.column(
                "tight",
                Parts.paragraph(why.phase(), "heading"),
                Parts.label(why.extent(), "muted")));
    for (MemoryLevel level : MemoryLevel.values()) {
      List<MemoryLevel.Weighted> strongest = why.strongest(level);
      if (!strongest.isEmpty()) {
        page.getChildren().add(Parts.label(level.title(), "eyebrow"));
        strongest.forEach(each -> page.getChildren().add(entry(each)));
      }
    }
    page.getChildren()
        .addAll(
            Parts.paragraph(MemoryLevel.MEANING, "callout"),
            Parts.paragraph("Descriptions: " + why.procedure().describedBy(), "hint"));
  }

  private static Node entry(MemoryLevel.Weighted weighted) {
    return Parts.column(
        "tight",
        Parts.row(
            "figure-row",
            Parts.paragraph(weighted.name()),
            Parts.spring(),
            Parts.label(Percent.of(weighted.weight()), "figure")),
        new Meter(weighted.weight()),
        Parts.paragraph(weighted.description(), "muted", "fine"));
  }
}
