package org.preceptor.app.ui.desk;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.workflow.models.analyse.Guidance;
import org.preceptor.inference.api.PhaseEvidence;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/**
 * The latest model's phases as the window shows them: redone around the rater's own, where the
 * cache has the evidence for that. What is redone is never stored.
 */
public final class DraftPhases {
  /** How much time the rater speaks for in saying which phase a moment is. */
  public static final Time MOMENT = Time.ofSeconds(1);

  /** Whether the rater's marks steer the model's phases. */
  public enum Steering {
    /** There is no run, or no evidence to redo it from. */
    IMPOSSIBLE,
    /** They will, once there are any. */
    READY,
    ON,
    OFF;

    /** Whether a correction made now would spread. */
    public boolean spreads() {
      return this == READY || this == ON;
    }
  }

  private record Request(PhaseEvidence evidence, Track marked) {}

  private final ObjectProperty<Track> track = new SimpleObjectProperty<>(Track.EMPTY);
  private final ObjectProperty<Steering> steering = new SimpleObjectProperty<>(Steering.IMPOSSIBLE);
  private final ObservableValue<Optional<CaseWork>> work;
  private final ObservableValue<Optional<PhaseFindings>> findings;
  private final ObservableValue<Author.Person> rater;
  private final Background slow;
  private Optional<Boolean> chosen = Optional.empty();
  private Optional<Request> wanted = Optional.empty();
  private boolean working;

  /** {@code findings} must hear of a change in the open case before this does. */
  DraftPhases(
      OpenCase openCase,
      CachedFindings findings,
      ObservableValue<Author.Person> rater,
      Background slow) {
    this.work = openCase.work();
    this.findings = findings.found();
    this.rater = rater;
    this.slow = slow;
    openCase.wanted().subscribe((was, now) -> chosen = Optional.empty());
    for (ObservableValue<?> cause : List.of(work, this.findings, rater)) {
      cause.subscribe((was, now) -> update());
    }
  }

  /** Empty if no model has analysed the case, or it gave no timeline. */
  public ObservableValue<Track> track() {
    return track;
  }

  public ObservableValue<Steering> steering() {
    return steering;
  }

  /** Goes between the model's own phases and the steered ones, for as long as this case is open. */
  public void switchSteering() {
    if (steering.get() == Steering.ON || steering.get() == Steering.OFF) {
      chosen = Optional.of(steering.get() == Steering.OFF);
      update();
    }
  }

  private void update() {
    Optional<PhaseRun> run = work.getValue().flatMap(CaseWork::latestPhaseRun);
    Optional<PhaseEvidence> evidence = findings.getValue().flatMap(PhaseFindings::evidence);
    Optional<Request> request = Optional.empty();
    if (run.isEmpty() || evidence.isEmpty()) {
      steering.set(Steering.IMPOSSIBLE);
    } else {
      CaseWork open = work.getValue().orElseThrow();
      AuthoredTrack own = open.authoredBy(rater.getValue());
      if (own.track().isEmpty()) {
        steering.set(Steering.READY);
      } else if (chosen.orElseGet(() -> !labelledThrough(own, open.duration()))) {
        steering.set(Steering.ON);
        request = Optional.of(new Request(evidence.get(), own.track()));
      } else {
        steering.set(Steering.OFF);
      }
    }
    if (request.isEmpty()) {
      track.set(run.map(PhaseRun::track).orElse(Track.EMPTY));
    }
    if (!request.equals(wanted)) {
      wanted = request;
      redo();
    }
  }

  /**
   * Whether the rater is labelling the case by themselves, as the phase keys do: from their first
   * mark to the end. Steered by that, the model's lane would be a mere copy, and pass for
   * agreement.
   */
  private static boolean labelledThrough(AuthoredTrack own, Time end) {
    double labelled = own.track().durations().values().stream().mapToDouble(Time::seconds).sum();
    double rest = end.seconds() - own.track().segments().get(0).start().seconds();
    return own.begunFrom().isEmpty() && labelled > MOMENT.seconds() && labelled > 0.99 * rest;
  }

  /** However many edits come during one redoing, only the last is worked on next. */
  private void redo() {
    if (working || wanted.isEmpty()) {
      return;
    }
    working = true;
    Request request = wanted.get();
    slow.call(
        () -> new Guidance(request.evidence()).around(request.marked()),
        guided -> {
          working = false;
          if (wanted.equals(Optional.of(request))) {
            track.set(guided);
          } else {
            redo();
          }
        },
        () -> working = false);
  }
}
