package org.preceptor.app.ui.review.timeline;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.UncertainStretch;

/** Takes the rater through the model's doubts, the most serious first. */
final class DoubtViewModel {
  private final StringProperty reason = new SimpleStringProperty("");
  private final Set<TimeRange> visited = new HashSet<>();
  private final ObservableValue<Optional<CaseWork>> work;
  private final TimelineViewModel edits;
  private final ViewportViewModel view;
  private final Playhead playhead;

  DoubtViewModel(
      OpenCase openCase, TimelineViewModel edits, ViewportViewModel view, Playhead playhead) {
    this.work = openCase.work();
    this.edits = edits;
    this.view = view;
    this.playhead = playhead;
    openCase.sitting().subscribe((was, now) -> visited.clear());
    openCase.sitting().subscribe((was, now) -> reason.set(""));
    view.selection.subscribe((was, now) -> reason.set(""));
    edits.track().subscribe((was, now) -> reason.set(""));
  }

  /** Why the playhead was taken where it is, until the rater edits or selects something else. */
  ObservableValue<String> reason() {
    return reason;
  }

  /**
   * Goes to the first doubt not yet visited, and selects it to be looped, relabelled or adopted.
   */
  void next() {
    work.getValue()
        .ifPresent(open -> open.latestPhaseRun().ifPresent(run -> next(run, open.subject())));
  }

  private void next(PhaseRun run, Case subject) {
    List<UncertainStretch> doubts = UncertainStretch.between(run.track(), edits.track().getValue());
    if (doubts.isEmpty()) {
      boolean calibrated =
          run.track().segments().stream().anyMatch(each -> each.confidence().isPresent());
      reason.set(
          calibrated
              ? "No doubts: the model is sure, and you have not disagreed."
              : "No disagreement. The model gives no confidence.");
      return;
    }
    if (doubts.stream().map(UncertainStretch::range).allMatch(visited::contains)) {
      visited.clear();
    }
    UncertainStretch doubt =
        doubts.stream().filter(each -> !visited.contains(each.range())).findFirst().orElseThrow();
    visited.add(doubt.range());
    Time start = playhead.frameFrom(doubt.range().start());
    view.select(doubt.range());
    playhead.seek(start);
    view.change(now -> now.visible().contains(start) ? now : now.placing(start, 0.5));
    reason.set(
        "%d of %d: %s"
            .formatted(
                doubts.indexOf(doubt) + 1, doubts.size(), explain(doubt, subject.procedure())));
  }

  private String explain(UncertainStretch doubt, Procedure procedure) {
    String proposed = PhaseLook.of(procedure, doubt.proposed().phase()).name();
    String says = edits.isDraftSteered() ? "by itself the model says " : "model says ";
    return doubt
        .marked()
        .map(own -> says + proposed + ", you " + PhaseLook.of(procedure, own).name())
        .orElseGet(
            () ->
                "only "
                    + Percent.of(doubt.proposed().confidence().orElseThrow())
                    + " sure of "
                    + proposed);
  }
}
