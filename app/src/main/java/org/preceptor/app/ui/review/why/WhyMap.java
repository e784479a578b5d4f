package org.preceptor.app.ui.review.why;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.MemoryLevel;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;

/** The map of attention, as a row of the timeline that can be collapsed. */
public final class WhyMap extends StackPane {
  /** The share of the window's height that it may take from the video. */
  private static final double MOST_SHARE = 0.19;

  private final ScrollBar scroll = new ScrollBar();
  private final DoubleProperty room = new SimpleDoubleProperty();
  private final WhyMapViewModel model;
  private final ObservableValue<TimeScale> scale;
  private final ObservableValue<Theme> theme;
  private final DrawingView drawing = new DrawingView(this::layOut);

  public WhyMap(Desk desk, Keys keys, ObservableValue<TimeScale> scale) {
    this.scale = scale;
    theme = desk.services().theme();
    model = new WhyMapViewModel(desk.openCase().work());
    getChildren().addAll(drawing, scroll);
    setId("why-map");
    Parts.shownWhen(model.map.map(Optional::isPresent), this);

    scroll.setOrientation(Orientation.VERTICAL);
    scroll.setUnitIncrement(13);
    scroll.setAccessibleText("The descriptions on show");
    scroll.visibleProperty().bind(scroll.maxProperty().greaterThan(0));
    setAlignment(scroll, Pos.CENTER_RIGHT);
    setMinHeight(USE_PREF_SIZE);
    setOnScroll(this::scrollRows);
    room.bind(
        sceneProperty()
            .flatMap(Scene::heightProperty)
            .map(height -> Math.floor(height.doubleValue() * MOST_SHARE))
            .orElse(0.0));
    room.subscribe((was, now) -> fit());
    model.map.subscribe((was, now) -> fit());
    ChangeListener<Object> repaint = (changed, was, now) -> drawing.repaint();
    List.of(scale, scroll.valueProperty()).forEach(cause -> cause.addListener(repaint));
    Theme.follow(theme, this, drawing::repaint);
    keys.add(
        MenuTopic.MODELS, "Show or hide the Why map", () -> model.open.set(!model.open.get()), "W");
  }

  public BooleanProperty open() {
    return model.open;
  }

  /** The line that says what the map is, to go under it. */
  public Node caption() {
    return Parts.shownWhen(visibleProperty(), Parts.label(model.caption(), "hint"));
  }

  /** The button that opens it and, once it is open, a button for each level. */
  public Node switches() {
    ToggleButton toggle =
        Parts.named(new ToggleButton("Why"), "Map of the descriptions the model drew on (W)");
    toggle.getStyleClass().addAll("quiet", "small");
    toggle.setMinWidth(USE_PREF_SIZE);
    toggle.selectedProperty().bindBidirectional(model.open);
    toggle
        .graphicProperty()
        .bind(model.open.map(is -> new FontIcon(is ? Feather.CHEVRON_DOWN : Feather.CHEVRON_UP)));
    MenuButton levels = Parts.named(new MenuButton(), "Which descriptions the map shows");
    levels.getStyleClass().addAll(Styles.FLAT, "quiet", "small");
    levels.setMinWidth(USE_PREF_SIZE);
    levels.textProperty().bind(model.level.map(WhyMap::title));
    model.levels().subscribe((was, now) -> levels.getItems().setAll(choices(now)));
    return Parts.shownWhen(
        model.levels().map(all -> !all.isEmpty()),
        Parts.row(
            "why-switches",
            Parts.withId("why-toggle", toggle),
            Parts.shownWhen(model.open, levels)));
  }

  /** The full text of the description under a pointer. */
  public String hint(double x, double y) {
    return model.hint(scale.getValue().timeAt(x), y + scrolled(), room.get());
  }

  private List<MenuItem> choices(List<MemoryLevel> levels) {
    return Stream.concat(
            Stream.of(Optional.<MemoryLevel>empty()), levels.stream().map(Optional::of))
        .map(level -> Parts.item(title(level), () -> model.level.set(level)))
        .toList();
  }

  private static String title(Optional<MemoryLevel> level) {
    return level.map(MemoryLevel::title).orElse("All levels");
  }

  private void fit() {
    double height = model.map.getValue().map(map -> map.heightIn(room.get())).orElse(0.0);
    double hidden = Math.max(0, height - room.get());
    setPrefHeight(height - hidden);
    scroll.setValue(0);
    scroll.setMax(hidden);
    scroll.setVisibleAmount(hidden * room.get() / Math.max(1, height));
    scroll.setBlockIncrement(room.get());
    drawing.repaint();
  }

  /** Where every row is on show, the wheel is left to zoom the timeline. */
  private void scrollRows(ScrollEvent event) {
    if (scroll.isVisible() && !event.isShiftDown() && event.getDeltaY() != 0) {
      scroll.setValue(Math.max(0, Math.min(scroll.getMax(), scrolled() - event.getDeltaY())));
      event.consume();
    }
  }

  private double scrolled() {
    return Math.rint(scroll.getValue());
  }

  private List<Shape> layOut(Box bounds) {
    Box across = scale.getValue().box();
    TimeScale own =
        new TimeScale(
            scale.getValue().visible(),
            new Box(across.x(), bounds.y(), across.width(), room.get()));
    return model
        .map
        .getValue()
        .map(map -> map.layOut(own, scrolled(), theme.getValue().palette()))
        .orElse(List.of());
  }
}
