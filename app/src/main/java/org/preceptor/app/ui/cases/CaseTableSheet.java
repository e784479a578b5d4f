package org.preceptor.app.ui.cases;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.text.Plural;

/** A row of details for each case, in a list that makes controls only for the rows on show. */
final class CaseTableSheet {
  private static final double TICK = 24;
  private static final double ROW = 40;
  private static final int MOST_ROWS = 10;

  private CaseTableSheet() {}

  static Sheet of(CaseTableViewModel model) {
    ListView<Integer> list = Parts.withId("case-rows", new ListView<>());
    list.setAccessibleText("The cases' details");
    list.setFixedCellSize(ROW);
    list.setFocusTraversable(false);
    list.setCellFactory(view -> new RowCell(model));
    CheckBox all = Parts.named(new CheckBox(), "Tick every case");
    all.setOnAction(event -> model.tickAll(all.isSelected()));
    model
        .rows()
        .map(List::size)
        .addListener(
            (changed, was, size) -> {
              all.setSelected(false);
              list.getItems().setAll(IntStream.range(0, size).boxed().toList());
              list.setPrefHeight(ROW * Math.min(size, MOST_ROWS) + 2);
            });

    ObservableValue<String> problem = model.rows().map(rows -> model.problem());
    ObservableValue<Integer> changed = model.rows().map(rows -> model.changed().size());
    Button save = Parts.mainButton("save-cases", "", model::save);
    save.textProperty()
        .bind(changed.map(count -> count == 0 ? "Save" : "Save " + Plural.of(count, "case")));
    save.disableProperty()
        .bind(changed.flatMap(count -> problem.map(why -> count == 0 || !why.isEmpty())));
    Region card =
        Parts.column(
            "question",
            Parts.label("Edit several cases", "title"),
            Parts.paragraph("What you type in a ticked row goes into every ticked row.", "muted"),
            Parts.column("tight", line(all, CaseCells::heading), list),
            Parts.row(
                "answers",
                Fields.growing(Parts.label(problem, Styles.DANGER)),
                Parts.button("Cancel", model::cancel),
                save));
    card.setId("case-table");
    return new Sheet(
        model.rows().map(rows -> !rows.isEmpty()),
        Theme.style(CaseTableSheet.class, "cases.css", card),
        all,
        model::escape);
  }

  private static Node line(CheckBox tick, Function<CaseField, Region> cell) {
    HBox line = Parts.row("line", Fields.wide(TICK, tick));
    line.getChildren().addAll(CaseCells.inColumns(cell));
    return line;
  }

  private static final class RowCell extends ListCell<Integer> {
    private final CheckBox tick = new CheckBox();
    private final CaseTableViewModel model;
    private final CaseCells cells;
    private final Node line;

    RowCell(CaseTableViewModel model) {
      this.model = model;
      cells = new CaseCells((field, text) -> model.type(getItem(), field, text), model::trainees);
      tick.setOnAction(event -> model.tick(getItem(), tick.isSelected()));
      line = line(tick, cells::control);
      setPrefWidth(0);
      model.rows().addListener((changed, was, now) -> show());
    }

    @Override
    protected void updateItem(@Nullable Integer index, boolean empty) {
      super.updateItem(index, empty);
      setGraphic(empty ? null : line);
      show();
    }

    private void show() {
      List<CaseTableViewModel.Row> rows = model.rows().getValue();
      if (!isEmpty() && getItem() < rows.size()) {
        CaseTableViewModel.Row row = rows.get(getItem());
        cells.show(row.edit().form(), row.edit().procedures(), row.edit().problems());
        tick.setSelected(row.ticked());
        tick.setAccessibleText("Change " + row.edit().subject().label() + " with the others");
      }
    }
  }
}
