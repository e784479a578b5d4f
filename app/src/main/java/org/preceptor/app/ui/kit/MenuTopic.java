package org.preceptor.app.ui.kit;

/**
 * Where a command is listed: a section of a menu, and of the sheet of shortcuts. The topics that no
 * menu has are for commands with a key or a button of their own.
 */
public enum MenuTopic {
  VIDEOS("Project"),
  EXCHANGE("Import and export"),
  PROJECT("Project"),
  WINDOW("Project"),
  THIS_CASE("Cases"),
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
