package org.preceptor.app.ui.desk;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.app.workflow.benchmark.packages.MergePackages;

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

  /** Takes videos, folders of them, and a spreadsheet about them; or else packages. */
  public void add(List<Path> paths) {
    if (paths.stream().allMatch(MergePackages::isPackage)) {
      new PackageIntake(desk).merge(paths);
    } else if (desk.blindMode().worn().get()) {
      // The table would name the case that has one of these videos already.
      desk.services().notices().problems(List.of("Videos cannot be added in blind mode."));
    } else {
      offer(paths);
    }
  }

  private void offer(List<Path> paths) {
    desk.offered().set(List.copyOf(paths));
    desk.offered().set(List.of());
  }
}
