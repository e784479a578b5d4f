package org.preceptor.app.ui.report;

import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Meter;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.report.ReportViewModel.Draft;
import org.preceptor.app.ui.report.ReportViewModel.Prediction;

/** A model's draft as it is written, then its scores and cautions, above the Export button. */
public final class ReportTab extends Tab {
  private final VBox page = Parts.column("page");

  public ReportTab(Desk desk) {
    super("Report");
    ReportViewModel model = new ReportViewModel(desk);
    model
        .draft()
        .addListener(
            (changed, was, now) -> {
              now.ifPresent(this::show);
              if (isWriting(now) && !isWriting(was)) {
                comeForward();
              }
            });
    ScrollPane scroll = Parts.scrolling(page);
    scroll.visibleProperty().bind(model.draft().map(Optional::isPresent));
    Placeholder placeholder = new Placeholder(Feather.FILE_TEXT, model.advice());
    placeholder.visibleProperty().bind(scroll.visibleProperty().not());
    StackPane body = new StackPane(scroll, placeholder);
    VBox.setVgrow(body, Priority.ALWAYS);

    Button export = Parts.button(Feather.DOWNLOAD, "Export as HTML…", model::export);
    Node footer = Parts.row("footer", Parts.spring(), Parts.withId("export", export));
    setContent(
        Parts.column(
            "report",
            body,
            Parts.shownWhen(desk.openCase().subject().map(Optional::isPresent), footer)));
  }

  private static boolean isWriting(Optional<Draft> draft) {
    return draft.filter(Draft::writing).isPresent();
  }

  /** Never while the rater is scoring or typing in another tab. */
  private void comeForward() {
    if (!getTabPane().isFocusWithin()) {
      getTabPane().getSelectionModel().select(this);
    }
  }

  private void show(Draft draft) {
    String byline = "by " + draft.model() + (draft.writing() ? " · writing…" : "");
    page.getChildren()
        .setAll(
            Parts.row("byline", Parts.badge("Draft", "draft"), Parts.label(byline, "muted")),
            Parts.withId("draft", Parts.paragraph(draft.text(), "prose")));
    if (!draft.cautions().isEmpty()) {
      page.getChildren()
          .add(Parts.paragraph(String.join(" ", draft.cautions()), "callout", "caution"));
    }
    if (!draft.scores().isEmpty()) {
      page.getChildren().add(Parts.label("Predicted scores", "eyebrow"));
      draft.scores().forEach(score -> page.getChildren().add(row(score)));
    }
  }

  private static Node row(Prediction prediction) {
    return Parts.row(
        "prediction",
        Parts.paragraph(prediction.item()),
        Parts.spring(),
        new Meter(prediction.share()),
        Parts.label(String.format(Locale.ROOT, "%.1f", prediction.score()), "figure"));
  }
}
