package org.preceptor.app.ui.teach.share;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.jobs.Progress;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.app.workflow.teach.redact.ScreenVideos;
import org.preceptor.app.workflow.teach.redact.ScreeningSummary;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Clip;

/** Screens the videos that a question is about while it is being asked, and says what is hidden. */
public final class ScreeningViewModel {
  private final ObjectProperty<List<String>> lines = new SimpleObjectProperty<>(List.of());
  private final Desk desk;
  private final JobSlot slot;
  private int askings;

  public ScreeningViewModel(Desk desk) {
    this.desk = desk;
    slot = new JobSlot(desk.services());
    desk.onClose(this::stop);
  }

  /** Runs {@code next} once the cases are screened, which mostly they are already. */
  public static void before(Desk desk, List<CaseId> cases, Runnable next) {
    RedactedVideos videos = new RedactedVideos(desk.project());
    desk.services()
        .inOrder()
        .call(
            () ->
                cases.stream()
                    .flatMap(id -> desk.project().store().cases().find(id).stream())
                    .anyMatch(videos::isUnscreened),
            due -> {
              if (due) {
                desk.withVideos(steps -> screen(desk, cases, steps::progress), any -> next.run());
              } else {
                next.run();
              }
            });
  }

  /** As {@link ScreenVideos#all}, off the window's thread. */
  public static List<String> screen(Desk desk, List<CaseId> cases, Monitor monitor) {
    return new ScreenVideos(desk.project(), desk.services().home()).all(cases, monitor);
  }

  public ObservableValue<List<String>> lines() {
    return lines;
  }

  /** Empty unless a video is being screened. */
  ObservableValue<Optional<Progress>> progress() {
    return slot.progress();
  }

  /** The clips are read off the window's thread, after any saves that are waiting. */
  public void start(Callable<List<Clip>> clips) {
    stop();
    int asking = askings;
    desk.services()
        .inOrder()
        .call(clips, read -> slot.stopThen(() -> screenUnlessStopped(asking, read)));
  }

  /** The videos that are finished stay screened. */
  public void stop() {
    askings++;
    slot.cancel();
    lines.set(List.of());
  }

  private void screenUnlessStopped(int asking, List<Clip> clips) {
    if (asking != askings || clips.isEmpty()) {
      return;
    }
    slot.start(
        Consent.WITHHELD,
        controls -> {
          // The export itself will say which video cannot be read.
          screen(desk, clips.stream().map(Clip::subject).toList(), controls.monitor());
          return new ScreeningSummary(desk.project()).of(clips);
        },
        found -> {
          if (asking == askings) {
            lines.set(found);
          }
        });
  }
}
