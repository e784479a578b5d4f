package org.preceptor.app.ui.cases.batch;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.cases.CaseCells;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.cases.batch.Batch;
import org.preceptor.app.workflow.cases.batch.ProposedCase;
import org.preceptor.store.exchange.sheets.CaseField;

/** One proposed case: its files in order, its details, and what is wrong with them. */
final class BatchRow extends VBox {
  private static final double TICK = 20;
  private static final double BUTTON = 30;

  private final CheckBox tick = new CheckBox();
  private final Label problem = Parts.paragraph("", Styles.DANGER, "fine", "problem");
  private final CaseCells cells;
  private int index;

  BatchRow(BatchViewModel model, List<ProposedCase.Source> parts) {
    cells = new CaseCells((field, text) -> model.type(index, field, text), model::trainees);
    String name = parts.get(0).name();
    tick.setAccessibleText("Choose " + name + " for joining");
    tick.setOnAction(
        event -> {
          if (tick.isSelected()) {
            model.ticked.add(index);
          } else {
            model.ticked.remove(index);
          }
        });
    VBox files = new VBox();
    for (int part = 0; part < parts.size(); part++) {
      files.getChildren().add(file(model, parts, part));
    }
    for (CaseField field : CaseField.values()) {
      cells.control(field).setAccessibleText(field.title() + " of " + name);
    }
    getStyleClass().add("batch-row");
    getChildren()
        .addAll(
            line(
                tick,
                files,
                cells::control,
                Parts.iconButton(
                    Feather.X, "Leave out " + name, () -> model.edit(now -> now.remove(index)))),
            Parts.shownWhen(problem.textProperty().isNotEmpty(), problem));
  }

  /** The headings, in the same columns as the rows. */
  static Node headings() {
    return line(
        new Region(),
        Parts.label("Videos, in playing order", "eyebrow"),
        CaseCells::heading,
        new Region());
  }

  void show(int place, Batch batch, Map<CaseField, String> problems) {
    index = place;
    cells.show(batch.rows().get(place).form(), batch.procedures(), problems);
    problem.setText(String.join(" ", problems.values()));
  }

  void showTicked(Set<Integer> ticked) {
    tick.setSelected(ticked.contains(index));
  }

  private Node file(BatchViewModel model, List<ProposedCase.Source> parts, int part) {
    ProposedCase.Source source = parts.get(part);
    boolean sameFolder =
        part > 0 && source.path().resolveSibling(parts.get(0).name()).equals(parts.get(0).path());
    Label name =
        Parts.label(
            sameFolder ? source.name() : source.root().relativize(source.path()).toString());
    name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    name.setTooltip(new Tooltip(source.path().toString()));
    HBox row = Parts.row("file", name);
    if (parts.size() > 1) {
      row.getChildren().add(0, Parts.badge("Part " + (part + 1), "synthetic"));
    }
    if (part > 0) {
      row.getChildren()
          .addAll(
              Parts.spring(),
              Parts.iconButton(
                  Feather.ARROW_UP,
                  "Play " + source.name() + " earlier",
                  () -> model.edit(now -> now.moveEarlier(index, part))),
              Parts.iconButton(
                  Feather.SCISSORS,
                  "Start a new case at " + source.name(),
                  () -> model.edit(now -> now.splitBefore(index, part))));
    }
    return row;
  }

  private static Node line(
      Region first, Region files, Function<CaseField, Region> cell, Region last) {
    HBox line = Parts.row("line", Fields.wide(TICK, first), Fields.growing(files));
    line.getChildren().addAll(CaseCells.inColumns(cell));
    line.getChildren().add(Fields.wide(BUTTON, last));
    return line;
  }
}
