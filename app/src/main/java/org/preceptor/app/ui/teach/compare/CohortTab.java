package org.preceptor.app.ui.teach.compare;

import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.CohortPicture;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.teach.compare.CohortViewModel.Row;
import org.preceptor.app.ui.teach.share.ShareViewModel;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.app.ui.teach.stage.TeachTab;
import org.preceptor.store.text.Plural;

/** The timelines of many cases, stacked under one axis. */
public final class CohortTab extends TeachTab {
  private static final double INSET = 14;

  /**
   * Left free on the right of every row, so that the axis lines up whether or not the list scrolls.
   */
  private static final double SCROLL_BAR = 12;

  private final BorderPane view = new BorderPane();
  private final CohortViewModel model;
  private final ListView<Row> list;
  private final DrawingView axis;
  private final DrawingView legend;
  private CohortPicture picture;

  public CohortTab(Desk desk, ShareViewModel share) {
    super("Cohort");
    setContent(view);
    model = new CohortViewModel(desk);
    picture = model.picture();
    list = Parts.withId("cohort", new ListView<>(model.rows));
    axis = new DrawingView(bounds -> picture.axis(inset(bounds)));
    legend = new DrawingView(bounds -> picture.legend(inset(bounds)).shapes());
    axis.setMinHeight(CohortPicture.AXIS_HEIGHT);
    list.getStyleClass().add("cohort");
    list.setAccessibleText("The cases' timelines");
    list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    list.setCellFactory(any -> new RowCell());
    list.setPlaceholder(
        new Placeholder(
            Feather.ALIGN_LEFT,
            model.words.map(
                typed ->
                    typed.isBlank()
                        ? new Placeholder.Advice("No case has phases yet", "Mark them in Review.")
                        : new Placeholder.Advice("No case fits", "Try fewer words.")),
            Parts.shownWhen(
                model.words.map(String::isBlank), desk.offer(NextStep.REVIEW).button())));
    VBox.setVgrow(list, Priority.ALWAYS);
    InvalidationListener redraw = changed -> redraw();
    model.rows.addListener(redraw);
    model.normalised.addListener(redraw);
    view.widthProperty().addListener(redraw);
    Theme.follow(desk.services().theme(), view, this::redraw);
    view.setTop(bar(share));
    view.setCenter(new VBox(6, axis, list, legend));
  }

  @Override
  public void shown() {
    model.reload();
  }

  private Node bar(ShareViewModel share) {
    TextField words =
        Fields.wide(
            280,
            Fields.text("Narrow the cases down", "A trainee, a procedure, a date…", model.words));
    ComboBox<CohortViewModel.Order> order =
        Fields.choice(
            "Order", CohortViewModel.Order.values(), CohortViewModel.Order::title, model.order);
    Button export =
        Parts.button(
            Feather.SHARE,
            "",
            () -> share.offer(chosen().stream().map(Row::id).toList(), model.normalised.get()));
    export
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () -> "Export " + Plural.of(chosen().size(), "timeline") + "…",
                model.rows,
                list.getSelectionModel().getSelectedItems()));
    export.disableProperty().bind(Bindings.isEmpty(model.rows));
    return Parts.row(
        "teach-top",
        words,
        order,
        StageControls.toggle(
            "Real time", model.normalised.not(), () -> model.normalised.set(false)),
        StageControls.toggle("Normalised", model.normalised, () -> model.normalised.set(true)),
        Parts.spring(),
        Parts.label("Select rows to export only those", "hint"),
        export);
  }

  private List<Row> chosen() {
    List<Row> selected = list.getSelectionModel().getSelectedItems();
    return selected.isEmpty() ? model.rows : selected;
  }

  private void redraw() {
    picture = model.picture();
    legend.setMinHeight(
        picture.legend(inset(new Box(0, 0, view.getWidth(), 0))).height() + INSET / 2);
    axis.setVisible(!model.rows.isEmpty());
    axis.repaint();
    legend.repaint();
    list.refresh();
  }

  private Box inset(Box bounds) {
    return new Box(INSET, 0, view.getWidth() - 2 * INSET - SCROLL_BAR, bounds.height());
  }

  private final class RowCell extends ListCell<Row> {
    private final DrawingView drawing =
        new DrawingView(
            bounds ->
                getItem() == null ? List.of() : picture.row(getItem().exhibit(), inset(bounds)));

    RowCell() {
      setGraphic(drawing);
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      setAccessibleText(
          row == null ? null : row.exhibit().title() + ", " + row.exhibit().duration().clock());
      drawing.repaint();
    }

    @Override
    protected void layoutChildren() {
      drawing.resizeRelocate(0, 2, getWidth(), getHeight() - 4);
    }
  }
}
