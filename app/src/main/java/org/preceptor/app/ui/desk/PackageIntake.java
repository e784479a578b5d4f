package org.preceptor.app.ui.desk;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.app.workflow.benchmark.packages.MergePackages;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;

/** Merges the packages that were chosen or dropped. */
public final class PackageIntake {
  private final Desk desk;

  public PackageIntake(Desk desk) {
    this.desk = desk;
  }

  public void choose() {
    merge(desk.services().files().toOpen("Choose packages", "*" + SendPackage.ENDING));
  }

  void merge(List<Path> packages) {
    if (packages.isEmpty()) {
      return;
    }
    MergePackages merging = new MergePackages(desk.project(), desk.rater().get());
    desk.afterSaving(
        () ->
            desk.withVideos(
                steps -> merging.merge(packages, steps::progress),
                merged -> {
                  desk.services().notices().goodNews(merged.inWords());
                  desk.services().notices().problems(merged.leftOut());
                  // Opened afresh, since the rater's own work on it may have been replaced.
                  desk.showCase(desk.openCase().wanted().getValue());
                }));
  }
}
