package org.preceptor.app.ui.teach.compare;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.teach.present.PresenterWindows;
import org.preceptor.app.ui.teach.present.ShowWithControls;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.app.ui.teach.stage.StageView;
import org.preceptor.app.ui.teach.stage.TeachTab;
import org.preceptor.app.workflow.teach.CaseComparison;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.Alignment.Pacing;

/** Two cases side by side, and how long each spends in every phase. */
public final class CompareTab extends TeachTab {
  private static final double CHOICE_WIDTH = 240;
  private static final double TABLE_WIDTH = 390;

  private final BorderPane view = new BorderPane();
  private final GridPane table = new GridPane();
  private final CompareViewModel model;

  public CompareTab(Desk desk, PresenterWindows windows) {
    super("Compare");
    setContent(view);
    model = new CompareViewModel(desk);
    ComparisonShow show = model.show();
    ObservableValue<Boolean> comparing = show.pair().map(Optional::isPresent);
    Button present =
        Parts.button(
            Feather.MONITOR,
            "Present",
            () -> model.forAudience(copy -> windows.present(withControls(copy), view, () -> {})),
            Styles.ACCENT);
    present.disableProperty().bind(comparing.map(is -> !is));
    view.setTop(
        Parts.row(
            "teach-top",
            choice("left", model.cases, model.left()),
            Parts.label("beside", "muted"),
            choice("right", model.partners, model.right()),
            pacing(show),
            Parts.spring(),
            present));
    BorderPane both =
        StageControls.around(
            Parts.withId("comparison", new StageView(show.projector(), show.scenery())),
            show.trouble(),
            StageControls.transport(show.projector()));
    BorderPane withTable = new BorderPane(both);
    withTable.setRight(
        Fields.wide(
            TABLE_WIDTH,
            Parts.column(
                "teach-side",
                Parts.scrolling(table),
                Parts.paragraph(
                    "Click a phase to go to its start. The difference is the right case's time less"
                        + " the left's.",
                    "hint"))));
    Placeholder none =
        new Placeholder(
            Feather.COLUMNS,
            "Choose two cases of one procedure",
            "Both need phases, which you mark in Review.",
            desk.offer(NextStep.REVIEW).button());
    view.setCenter(Parts.either(comparing, withTable, none));
    table.getStyleClass().add("grid");
    ColumnConstraints names = new ColumnConstraints();
    names.setHgrow(Priority.ALWAYS);
    table.getColumnConstraints().add(names);
    show.pair().subscribe((was, now) -> now.ifPresent(pair -> fill(pair.comparison())));
  }

  @Override
  public void shown() {
    model.reload();
  }

  @Override
  public void hidden() {
    model.hide();
  }

  @Override
  public Optional<Projector> projector() {
    return Optional.of(model.show().projector());
  }

  private void fill(CaseComparison both) {
    table.getChildren().clear();
    addRow(
        Parts.label(""),
        List.of("", both.left().name(), both.right().name(), "Difference"),
        "eyebrow");
    for (CaseComparison.Durations each : both.durations()) {
      addRow(
          Fields.growing(
              Parts.named(
                  Parts.button(
                      each.name(), () -> model.show().goTo(each.phase()), "quiet", "entry"),
                  each.name())),
          each.cells(),
          "fine");
    }
    addRow(Parts.label(both.total().name(), "strong", "entry"), both.total().cells(), "strong");
  }

  private void addRow(Node name, List<String> cells, String style) {
    int row = table.getRowCount();
    table.add(name, 0, row);
    for (int column = 1; column < cells.size(); column++) {
      Label cell = Parts.label(cells.get(column), style);
      cell.setMinWidth(Region.USE_PREF_SIZE);
      GridPane.setHalignment(cell, HPos.RIGHT);
      table.add(cell, column, row);
    }
  }

  private static Node choice(
      String side, ObservableList<Case> cases, ObjectProperty<@Nullable Case> chosen) {
    ComboBox<Case> box =
        Fields.choice(
            "The case on the " + side,
            cases,
            each -> each.label() + each.trainee().map(name -> " · " + name).orElse(""),
            chosen);
    return Parts.withId("compare-" + side, Fields.wide(CHOICE_WIDTH, box));
  }

  static ShowWithControls withControls(ComparisonShow show) {
    return new ShowWithControls(show, () -> pacing(show), Map.of(), Optional.empty());
  }

  private static Node pacing(ComparisonShow show) {
    return Parts.row(
        "stage-bar",
        Parts.named(
            StageControls.toggle(
                "Locked by phase",
                show.pacing.map(Pacing.LOCKED::equals),
                () -> show.pacing.set(Pacing.LOCKED)),
            "The quicker case is slowed, so that both reach each boundary together"),
        Parts.named(
            StageControls.toggle(
                "Each at its own speed",
                show.pacing.map(Pacing.OWN_SPEED::equals),
                () -> show.pacing.set(Pacing.OWN_SPEED)),
            "Both start each phase together, and the quicker case waits at its end"));
  }
}
