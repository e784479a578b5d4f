package org.preceptor.app.ui.kit;

import javafx.scene.layout.Region;

/** A thin bar filled to a share from 0 to 1. The figure that it stands for is always beside it. */
public final class Meter extends Region {
  private final Region filled = new Region();
  private final double share;

  public Meter(double share) {
    this.share = Math.max(0, Math.min(1, share));
    getStyleClass().add("meter");
    filled.getStyleClass().add("filled");
    getChildren().add(filled);
  }

  @Override
  protected void layoutChildren() {
    filled.resizeRelocate(0, 0, getWidth() * share, getHeight());
  }
}
