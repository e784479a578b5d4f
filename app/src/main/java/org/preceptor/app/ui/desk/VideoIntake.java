package org.preceptor.app.ui.desk;

import java.nio.file.Path;
import java.util.List;

/** Takes the videos that were chosen or dropped to the table of proposed cases. */
public final class VideoIntake {
  private final Desk desk;

  public VideoIntake(Desk desk) {
    this.desk = desk;
  }

  public void choose() {
    add(desk.services().files().videos());
  }

  public void chooseFolder() {
    add(desk.services().files().folder("Choose a folder of videos").stream().toList());
  }

  /** Takes videos, folders of them, and a spreadsheet about them. */
  public void add(List<Path> paths) {
    if (!paths.isEmpty()) {
      desk.offered().set(List.copyOf(paths));
      desk.offered().set(List.of());
    }
  }
}
