package org.preceptor.app.ui.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.BiFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import org.preceptor.app.draw.chart.IntervalPlot;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.TrackStack;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Theme;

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
