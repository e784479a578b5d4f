package org.preceptor.app.ui.teach.present;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * Which screen is whose.
 *
 * @param presenter absent when there is no screen that the audience cannot see
 */
record ScreenAssignment(Rectangle2D audience, Optional<Rectangle2D> presenter) {
  /**
   * The presenter keeps the screen that the window is on, and the audience gets another.
   *
   * @param screens at least one
   */
  static ScreenAssignment of(List<Rectangle2D> screens, Point2D window, boolean swapped) {
    Rectangle2D own =
        screens.stream()
            .filter(screen -> screen.contains(window))
            .findFirst()
            .orElse(screens.get(0));
    // Screens that mirror each other overlap, and notes on either would be on both.
    return screens.stream()
        .filter(screen -> !screen.intersects(own))
        .findFirst()
        .map(
            other ->
                swapped
                    ? new ScreenAssignment(own, Optional.of(other))
                    : new ScreenAssignment(other, Optional.of(own)))
        .orElse(new ScreenAssignment(own, Optional.empty()));
  }
}
