package org.preceptor.app.ui.benchmark;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.desk.PackageIntake;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.benchmark.RaterProgress;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.benchmark.Blinding;

/** The grid of cases by raters, under the actions that fill it. */
final class ProgressPage extends VBox {
  private static final double ROW_HEIGHT = 26;

  private final TableView<Grid.Row> table = Parts.withId("grid", new TableView<>());
  private final BooleanProperty unfinishedOnly = new SimpleBooleanProperty();
  private final ObjectProperty<List<Grid.Column>> raters = new SimpleObjectProperty<>(List.of());
  private final AssignViewModel assign;
  private final BenchmarkViewModel model;

  ProgressPage(
      Desk desk,
      BenchmarkViewModel model,
      AssignViewModel assign,
      SendViewModel send,
      Consumer<Case> review) {
    this.assign = assign;
    this.model = model;
    getStyleClass().add("page");
    table.setAccessibleText("Cases by raters");
    table.getStyleClass().add(Styles.DENSE);
    table.setFixedCellSize(ROW_HEIGHT);
    table.setPlaceholder(
        Parts.column(
            "empty-pane",
            Parts.paragraph(
                Optionals.map(
                    model.reading(),
                    it -> it.grid().rows().isEmpty() ? "No cases yet." : "Nothing is unfinished.",
                    "Reading the cases…"),
                "muted"),
            Parts.shownWhen(
                desk.cases().knownToBeEmpty(), desk.offer(NextStep.ADD_VIDEOS).button())));
    Runnable open =
        () ->
            Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                .map(Grid.Row::subject)
                .ifPresent(review);
    table.setRowFactory(view -> row(open));
    table.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            open.run();
          }
        });
    Keys.reserve(table, event -> event.getCode().isNavigationKey());
    ChangeListener<Object> fill =
        (changed, was, now) ->
            show(model.reading().getValue().map(BenchmarkViewModel.Reading::grid));
    makeColumns();
    raters.subscribe((was, now) -> makeColumns());
    model.reading().addListener(fill);
    unfinishedOnly.addListener(fill);
    setVgrow(table, Priority.ALWAYS);
    getChildren()
        .addAll(
            Parts.row(
                "actions",
                Parts.withId(
                    "assign",
                    Parts.button(Feather.USERS, "Assign cases…", assign::ask, Styles.ACCENT)),
                Parts.withId("send", Parts.button(Feather.SEND, "Send a package…", send::ask)),
                Parts.withId(
                    "merge",
                    Parts.button(
                        Feather.GIT_MERGE, "Merge packages…", new PackageIntake(desk)::choose)),
                Parts.button("Send my work back…", () -> SendViewModel.sendBack(desk)),
                Parts.spring(),
                Fields.tick("Unfinished only", unfinishedOnly),
                Parts.shownWhen(
                    desk.blindMode().mode().map(on -> !on),
                    Parts.withId(
                        "blind",
                        Parts.button(
                            Feather.EYE_OFF,
                            "Turn on blind mode",
                            () -> model.setBlindMode(true))))),
            Parts.shownWhen(
                desk.blindMode().mode(),
                Parts.row(
                    "callout",
                    new FontIcon(Feather.EYE),
                    Fields.growing(
                        Parts.paragraph(
                            "Blind mode is on, and lifted for you until somebody else takes over or"
                                + " the project is closed.")),
                    Parts.button(
                        "Blind me too", () -> desk.blindMode().lifted().set(false), Styles.SMALL),
                    Parts.button(
                        "Turn it off for everybody",
                        () -> model.setBlindMode(false),
                        Styles.SMALL))),
            table,
            Parts.paragraph(
                "Double-click a case to open it. Right-click a rater's work to make it the case's"
                    + " reference, or their name to take back the cases that are waiting.",
                "hint"));
  }

  private void show(Optional<Grid> grid) {
    raters.set(grid.map(Grid::columns).orElse(List.of()));
    table
        .getItems()
        .setAll(
            grid.stream()
                .flatMap(it -> it.rows().stream())
                .filter(row -> !unfinishedOnly.get() || row.isUnfinished())
                .toList());
  }

  private void makeColumns() {
    List<TableColumn<Grid.Row, ?>> columns = table.getColumns();
    columns.clear();
    columns.add(
        Tables.column(
            "Case",
            170,
            row -> row.subject().label() + (row.subject().synthetic() ? " (synthetic)" : "")));
    columns.add(Tables.column("Blind code", 120, row -> Blinding.code(row.subject().id()).text()));
    columns.add(Tables.column("Trainee", 130, row -> row.subject().trainee().orElse("Unknown")));
    raters.get().stream().map(this::raterColumn).forEach(columns::add);
    columns.add(Tables.column("Reference", 290, row -> Reference.Source.of(row.work()).inWords()));
  }

  private TableColumn<Grid.Row, RaterProgress> raterColumn(Grid.Column rater) {
    TableColumn<Grid.Row, RaterProgress> column =
        Tables.column(
            "%s\n%,d of %,d".formatted(rater.rater().name(), rater.finished(), rater.cases()),
            120,
            row -> row.under(rater));
    column.setCellFactory(
        any -> new StandingCell(subject -> model.chooseReference(subject, rater.rater())));
    MenuItem withdraw =
        Parts.item("Take back the cases that are waiting", () -> assign.withdraw(rater.rater()));
    column.setContextMenu(new ContextMenu(withdraw));
    return column;
  }

  private static TableRow<Grid.Row> row(Runnable open) {
    TableRow<Grid.Row> row = new TableRow<>();
    row.setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2 && !row.isEmpty()) {
            open.run();
          }
        });
    return row;
  }
}
