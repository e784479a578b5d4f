package org.preceptor.app.ui.models;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.HPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.shell.status.JobView;
import org.preceptor.inference.api.Pretrained;

/** A row for each set of pretrained weights, under the ways to get them. */
final class WeightsPane extends BorderPane {
  private final GridPane table = new GridPane();
  private final WeightsViewModel model;

  WeightsPane(WeightsViewModel model, SheetLayer sheets) {
    this.model = model;
    table.getStyleClass().add("facts");
    model.stocks().subscribe((was, now) -> fill(now));
    Button take = Parts.button(Feather.FOLDER, "Take from a folder…", model::takeFromFolder);
    take.disableProperty().bind(model.job().busy());
    setTop(
        Parts.column(
            "weights-top",
            Parts.paragraph(
                "Training asks for what it needs, so come here only to fetch weights ahead of time,"
                    + " or on a computer with no network. They come from huggingface.co, and none"
                    + " of your data is sent.",
                "muted"),
            Parts.row(
                "first-line",
                take,
                Fields.tick("Copy them to this computer", model.copy),
                Parts.spring(),
                Parts.button(Feather.KEY, "Token and proxy…", model.connection()::begin)),
            new JobView(model.job(), Optional.of("Pause"))));
    setCenter(Parts.scrolling(Parts.column("weights", table)));
    sheets.add(ConnectionSheet.of(model.connection()));
  }

  private void fill(List<PretrainedWeights.Stock> stocks) {
    table.getChildren().clear();
    Map<String, List<PretrainedWeights.Stock>> byPurpose =
        stocks.stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.weights().purpose(), LinkedHashMap::new, Collectors.toList()));
    byPurpose.forEach(
        (purpose, group) -> {
          table.add(
              Parts.label("A model that " + purpose, "eyebrow"),
              0,
              table.getRowCount(),
              GridPane.REMAINING,
              1);
          group.forEach(this::add);
        });
  }

  private void add(PretrainedWeights.Stock stock) {
    Pretrained weights = stock.weights();
    Label size = Parts.label(stock.size(), "muted");
    size.setMinWidth(USE_PREF_SIZE);
    GridPane.setHalignment(size, HPos.RIGHT);
    HBox actions = Parts.row("tight");
    actions.setMinWidth(USE_PREF_SIZE);
    if (stock.folder().isEmpty()) {
      actions
          .getChildren()
          .add(
              action(
                  stock.arrivedBytes() > 0 ? "Resume" : "Download",
                  weights,
                  () -> model.download(weights)));
    }
    if (stock.folder().isPresent() || stock.arrivedBytes() > 0) {
      actions
          .getChildren()
          .add(
              action(
                  stock.elsewhere() ? "Forget" : "Delete", weights, () -> model.remove(weights)));
    }
    Label state = Parts.label(stock.state(), stock.folder().isPresent() ? "strong" : "muted");
    state.setMaxWidth(260);
    state.setTooltip(new Tooltip(stock.state()));
    table.addRow(
        table.getRowCount(),
        Parts.label(weights.repository()),
        size,
        Parts.label(weights.licence(), "muted"),
        state,
        actions);
  }

  private Button action(String verb, Pretrained weights, Runnable act) {
    Button button = Parts.button(verb, act, Styles.SMALL);
    button.setAccessibleText(verb + " " + weights.repository());
    button.disableProperty().bind(model.job().busy());
    return button;
  }
}
