package org.preceptor.app.draw.slide;

import java.util.Set;

/** What can be shown with a clip's video. */
public enum Overlay {
  RIBBON("Phase ribbon"),
  TITLE("Title"),
  DRAWINGS("Drawings"),
  MODEL("Model's attention");

  public static final Set<Overlay> USUAL = Set.of(RIBBON, TITLE, DRAWINGS);

  private final String title;

  Overlay(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
