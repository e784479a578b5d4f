package org.preceptor.app.ui.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.preceptor.app.draw.chart.IntervalPlot;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.draw.timeline.TrackStack;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.store.domain.timeline.Time;

/** Plots and stacked tracks as nodes, which follow the window's theme. */
final class FigureNodes {
  private final ObservableValue<Theme> theme;

  FigureNodes(Desk desk) {
    theme = desk.services().theme();
  }

  Region of(IntervalPlot plot) {
    return drawn(plot::layOut, plot.height(), plot.summary());
  }

  Region of(TrackStack stack) {
    return drawn(
        stack::layOut,
        stack.height(),
        "The phases of "
            + stack.lanes().stream().map(TrackStack.Lane::name).collect(joining(", ")));
  }

  /** With a playhead wherever there is one. A click gives the time that it is at. */
  Region of(TrackStack stack, ObservableValue<Optional<Time>> playhead, Consumer<Time> onClick) {
    Region tracks = of(stack);
    Supplier<TimeScale> clock =
        () -> stack.line(new Box(0, 0, tracks.getWidth(), tracks.getHeight()), 0);
    Region line = Parts.column("settling-playhead");
    line.setMaxWidth(Region.USE_PREF_SIZE);
    line.translateXProperty()
        .bind(
            tracks
                .widthProperty()
                .flatMap(any -> Optionals.map(playhead, time -> clock.get().x(time), 0.0)));
    StackPane both =
        new StackPane(tracks, Parts.shownWhen(playhead.map(Optional::isPresent), line));
    both.setAlignment(Pos.TOP_LEFT);
    both.setCursor(Cursor.HAND);
    both.setOnMouseClicked(event -> onClick.accept(clock.get().timeAt(event.getX())));
    return both;
  }

  private Region drawn(BiFunction<Box, Palette, List<Shape>> layout, double height, String words) {
    DrawingView view = new DrawingView(bounds -> layout.apply(bounds, theme.getValue().palette()));
    view.setMinHeight(height);
    view.setPrefHeight(height);
    view.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    view.setAccessibleText(words);
    Theme.follow(theme, view, view::repaint);
    return view;
  }
}
