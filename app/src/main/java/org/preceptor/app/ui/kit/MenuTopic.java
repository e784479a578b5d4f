package org.preceptor.app.ui.kit;

/** A menu, and a section of the sheet of shortcuts, in the order in which they are shown. */
public enum MenuTopic {
  PROJECT("Project"),
  CASES("Cases"),
  PLAYBACK("Playback"),
  PHASES("Phases"),
  ASSESSMENT("Assessment"),
  MODELS("Models"),
  VIEW("View"),
  HELP("Help");

  private final String title;

  MenuTopic(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
