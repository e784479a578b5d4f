package org.preceptor.app.ui.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.teach.stage.ClipPlayer;
import org.preceptor.app.ui.teach.stage.ProjectorSource;
import org.preceptor.app.workflow.benchmark.Adjudication;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Plays a case's disputed stretches in turn, and takes one rater's phases for each. */
final class SettlingViewModel {
  /** What is played before and after a stretch, which may be shorter than a glance. */
  private static final Time CONTEXT = Time.ofSeconds(2);

  /** A stretch on which the raters differ, and its place among the case's. */
  record Dispute(Adjudication raters, List<TimeRange> all, int index) {
    TimeRange range() {
      return all.get(index);
    }

    String title() {
      return "%s: difference %d of %d, %s"
          .formatted(raters.subject().label(), index + 1, all.size(), range().clock());
    }

    /** What each rater says of it, in the order of their keys. */
    List<String> versions() {
      return raters.tracks().stream()
          .map(each -> each.author().name() + ": " + phasesOf(each.track()))
          .toList();
    }

    private String phasesOf(Track track) {
      List<Segment> within = track.within(range());
      return within.isEmpty()
          ? "unlabelled"
          : within.stream()
              .map(
                  each ->
                      raters
                          .subject()
                          .procedure()
                          .phase(each.phase())
                          .map(Phase::name)
                          .orElse(each.phase()))
              .collect(joining(", then "));
    }
  }

  private final OptionalProperty<Dispute> dispute = new OptionalProperty<>();
  private final AdjudicationViewModel consensus;
  private final ClipPlayer player;

  SettlingViewModel(Desk desk, AdjudicationViewModel consensus) {
    this.consensus = consensus;
    player =
        ClipPlayer.preview(
            desk, open -> Optional.of(ProjectorSource.whole(open.video(), stops(open))));
    consensus.shown().subscribe((was, now) -> close());
    desk.onClose(player::close);
  }

  ClipPlayer player() {
    return player;
  }

  /** It is empty while nothing is being settled. */
  ObservableValue<Optional<Dispute>> dispute() {
    return dispute;
  }

  /** Plays the disputed stretch that is nearest to a moment, if the case has any. */
  void playNear(Time moment) {
    Adjudication raters = consensus.shown().getValue().orElseThrow();
    List<TimeRange> all = raters.vote().disputed();
    IntStream.range(0, all.size())
        .boxed()
        .min(Comparator.comparingLong(index -> distance(all.get(index), moment)))
        .ifPresent(index -> play(new Dispute(raters, all, index)));
  }

  /** Takes the phases of the rater in that place, and goes on. */
  void take(int rater) {
    dispute
        .get()
        .filter(open -> rater < open.raters.tracks().size())
        .ifPresent(
            open -> {
              consensus.take(open.raters.tracks().get(rater), open.range());
              step(1);
            });
  }

  /** Goes so many stretches on or back. Past the last, it closes. */
  void step(int by) {
    dispute
        .get()
        .ifPresent(
            open -> {
              int index = Math.max(0, open.index + by);
              if (index < open.all.size()) {
                play(new Dispute(open.raters, open.all, index));
              } else {
                close();
              }
            });
  }

  void close() {
    dispute.clear();
    player.close();
  }

  private void play(Dispute next) {
    dispute.put(next);
    Case subject = next.raters.subject();
    Runnable start =
        () -> {
          Time from = next.range().start();
          player.projector().seek(from.minus(CONTEXT.min(from)));
          player.projector().play();
        };
    if (player.current().isPresent()) {
      player.update(open -> open);
      start.run();
    } else if (subject.hasVideo()) {
      player.open(Clip.whole(subject), start);
    }
  }

  private List<Time> stops(StagedClip open) {
    return dispute
        .get()
        .map(each -> each.range().end().plus(CONTEXT).min(open.video().duration()))
        .stream()
        .toList();
  }

  private static long distance(TimeRange range, Time moment) {
    return Math.max(
        range.start().micros() - moment.micros(), moment.micros() - range.end().micros());
  }
}
