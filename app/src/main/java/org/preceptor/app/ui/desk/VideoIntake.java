package org.preceptor.app.ui.desk;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.preceptor.app.download.Consent;
import org.preceptor.app.jobs.ProgressMeter;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.workflow.cases.AddVideos;
import org.preceptor.app.workflow.model.Controls;
import org.preceptor.store.domain.Case;

/** Adds the videos that were chosen or dropped, and says what became of each. */
public final class VideoIntake {
  private final Desk desk;

  public VideoIntake(Desk desk) {
    this.desk = desk;
  }

  public void choose() {
    add(desk.services().files().videos());
  }

  /** Takes videos, and folders of them. */
  public void add(List<Path> paths) {
    if (paths.isEmpty()) {
      return;
    }
    if (desk.videoJob().busy().getValue()) {
      desk.services()
          .notices()
          .problems(
              List.of("Other videos are still being added. Add these when that has finished."));
      return;
    }
    AddVideos adding = new AddVideos(desk.project(), desk.rater().get());
    desk.videoJob().start(Consent.WITHHELD, controls -> run(adding, paths, controls), this::report);
  }

  /** Empty if it was cancelled, which keeps the videos that had been added by then. */
  private static Optional<AddVideos.Result> run(
      AddVideos adding, List<Path> paths, Controls controls) {
    ProgressMeter meter = new ProgressMeter(controls.progress());
    try {
      return Optional.of(
          adding.add(
              AddVideos.Request.of(paths),
              (file, done, total) -> {
                controls.cancellation().check();
                meter.progress("Reading " + file.getFileName(), (double) done / total);
              }));
    } catch (CancellationException cancelled) {
      return Optional.empty();
    }
  }

  private void report(Optional<AddVideos.Result> result) {
    List<Case> added = result.map(AddVideos.Result::added).orElse(List.of());
    Notices notices = desk.services().notices();
    if (!added.isEmpty()) {
      notices.goodNews(added.size() == 1 ? "Added 1 video." : "Added " + added.size() + " videos.");
    }
    result.ifPresent(
        done ->
            notices.problems(
                Stream.concat(done.problems().stream(), done.notes().stream()).toList()));
    // The rater is never taken away from an open case, though it may just have gained its video.
    desk.openCase()
        .wanted()
        .getValue()
        .ifPresentOrElse(
            open -> desk.cases().reload(() -> desk.openCase().reload(open)),
            () -> desk.showCase(added.stream().findFirst().map(Case::id)));
  }
}
