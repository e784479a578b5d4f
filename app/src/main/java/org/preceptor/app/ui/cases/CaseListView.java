package org.preceptor.app.ui.cases;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.controlsfx.control.textfield.TextFields;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.VideoIntake;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.workflow.cases.CaseSummary;

/** The search box and its filters, the cases, and Add videos. */
public final class CaseListView extends VBox {
  private final CaseListViewModel model;
  private final ListView<CaseSummary> list;

  /** {@code heading} folds and unfolds the list, and {@code foot} goes under it. */
  public CaseListView(Desk desk, Keys keys, CaseHeading heading, Node foot) {
    BooleanProperty unfolded = heading.listOpen();
    model = new CaseListViewModel(desk.cases(), desk.openCase());
    getStyleClass().add("case-list");
    Theme.style(getClass(), "cases.css", this);

    list = Parts.withId("cases", new ListView<>(model.matches()));
    list.setAccessibleText("Cases");
    list.setCellFactory(view -> cell());
    list.setPlaceholder(
        Parts.paragraph(
            Bindings.when(desk.cases().knownToBeEmpty())
                .then("No cases yet. Add videos below, or drop them here.")
                .otherwise(
                    Bindings.when(Bindings.isEmpty(desk.cases().all()))
                        .then("Reading the cases…")
                        .otherwise("No case matches. Try fewer words or filters.")),
            "muted",
            "no-cases"));
    setVgrow(list, Priority.ALWAYS);
    // The selection only mirrors the open case: JavaFX also moves it when the list's items change.
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::moveWithArrows);
    desk.openCase().wanted().subscribe((was, now) -> mirror());
    model
        .matches()
        .addListener((ListChangeListener<CaseSummary>) change -> Platform.runLater(this::mirror));

    CustomTextField search = (CustomTextField) TextFields.createClearableTextField();
    search.setId("search");
    search.setLeft(new FontIcon(Feather.SEARCH));
    search.setPromptText("Search");
    search.setAccessibleText("Search ids, trainees, dates and comments");
    search.textProperty().bindBidirectional(model.search);
    search.setOnAction(
        event -> {
          model.matches().stream().findFirst().ifPresent(model::open);
          list.requestFocus();
        });

    model.search.subscribe((was, now) -> list.refresh());
    ToggleButton filter =
        Parts.named(new ToggleButton("", new FontIcon(Feather.FILTER)), "Filter the cases");
    filter.getStyleClass().addAll(Styles.BUTTON_ICON, "quiet");
    VideoIntake intake = new VideoIntake(desk);
    Runnable editListed = () -> heading.edit(model.matches());
    getChildren()
        .addAll(
            Parts.column(
                "inset",
                Parts.row("tight", Fields.growing(search), filter),
                Parts.shownWhen(filter.selectedProperty(), new FilterPanel(model.filters())),
                Parts.shownWhen(
                    model.tally().map(text -> !text.isEmpty()),
                    Parts.row(
                        "tally",
                        Parts.label(model.tally(), "hint"),
                        Parts.spring(),
                        Parts.button(
                            "Show all", model::showAll, Styles.SMALL, Styles.FLAT, "quiet")))),
            list,
            foot,
            Parts.shownWhen(
                desk.blindMode().worn().not(),
                Parts.row(
                    "inset",
                    Fields.growing(Parts.button(Feather.PLUS, "Add videos…", intake::choose)),
                    Parts.named(
                        Parts.button(
                            Feather.FOLDER_PLUS, "", intake::chooseFolder, Styles.BUTTON_ICON),
                        "Add a folder of videos"),
                    Parts.named(
                        Parts.button(Feather.EDIT_2, "", editListed, Styles.BUTTON_ICON),
                        "Edit the listed cases together (Shift+F2)"))));

    keys.add(MenuTopic.CASES, "Previous case", () -> model.openNeighbour(-1), "Page Up");
    keys.add(MenuTopic.CASES, "Next case", () -> model.openNeighbour(1), "Page Down");
    desk.unlessBlind(keys).add(MenuTopic.THIS_CASE, "Edit several cases…", editListed, "Shift+F2");
    Keys searching = keys.when(desk.fullScreen().not());
    searching.add(
        MenuTopic.CASES,
        "Search the cases",
        () -> {
          unfolded.set(true);
          search.requestFocus();
        },
        "Shortcut+F");
    searching.add(
        MenuTopic.CASES,
        "Show or hide the filters",
        () -> {
          unfolded.set(true);
          filter.fire();
        },
        "Shortcut+Shift+F");
    // Left on, a search that is out of sight would make Next case skip cases for no plain reason.
    unfolded.subscribe((was, now) -> model.showAll());
  }

  private CaseCell cell() {
    CaseCell cell = new CaseCell(model::excerpt);
    cell.setOnMousePressed(
        event -> {
          if (!cell.isEmpty()) {
            model.open(cell.getItem());
          }
          mirror();
        });
    return cell;
  }

  private void moveWithArrows(KeyEvent event) {
    if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
      model.openNeighbour(event.getCode() == KeyCode.UP ? -1 : 1);
      event.consume();
    }
  }

  private void mirror() {
    int index = model.openIndex();
    if (index < 0) {
      list.getSelectionModel().clearSelection();
    } else if (index != list.getSelectionModel().getSelectedIndex()) {
      list.getSelectionModel().select(index);
      if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
        flow.scrollTo(index);
      }
    }
  }
}
