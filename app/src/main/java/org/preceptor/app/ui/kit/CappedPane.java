package org.preceptor.app.ui.kit;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;

/** As tall as its content at the width it is given, up to a height beyond which it scrolls. */
public final class CappedPane extends ScrollPane {
  private double mostHeight;

  public CappedPane(double mostHeight, Node content) {
    super(content);
    this.mostHeight = mostHeight;
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinHeight(USE_PREF_SIZE);
    setMaxHeight(USE_PREF_SIZE);
  }

  /** One that takes at most this share of the window's height. */
  public static CappedPane ofWindow(double share, Node content) {
    CappedPane pane = new CappedPane(0, content);
    pane.sceneProperty()
        .flatMap(Scene::heightProperty)
        .orElse(0)
        .subscribe(
            (was, now) -> {
              pane.mostHeight = Math.floor(now.doubleValue() * share);
              pane.requestLayout();
            });
    return pane;
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.min(mostHeight, Math.ceil(getContent().prefHeight(width)));
  }
}
