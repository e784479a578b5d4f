package org.preceptor.app.workflow.exchange;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.LaneMatching;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.TierMarks;

/** Saves what a file says about a case as a rater's track, marks and comments. */
record PhaseSaving(Store store, Author.Person rater, LaneMatching lanes, Import done) {
  /** Labels often run a frame or a sample past the end of their video. */
  private static final Time SLACK = Time.ofSeconds(1);

  /** Labels of one of a case's videos leave the rater's phases on its other videos as they are. */
  LabelPreview.Timeline save(List<ImportedPhases> parts, Case subject) {
    store.cases().save(subject, rater);
    CaseWork work = store.work().byPeopleOn(subject.id());
    Track track = work.trackBy(rater).orElse(Track.EMPTY);
    Set<Comment> comments = new LinkedHashSet<>();
    MarkSet marks = MarkSet.EMPTY;
    boolean labelled = false;
    for (ImportedPhases each : parts) {
      TierMarks sorted = TierMarks.of(each.onCaseClock(), subject.procedure(), lanes);
      ImportedPhases phases = sorted.rest();
      ImportedPhases.Placed placed = phases.place(subject.procedure());
      if (placed.track().isEmpty()
          && phases.remarks().isEmpty()
          && placed.overlapping().isEmpty()
          && sorted.marks().isEmpty()) {
        throw new BadInputException(
            "The file for " + subject.label() + " has times, but no phases.");
      }
      marks = marks.plus(sorted.marks().withoutFeedback());
      comments.addAll(sorted.marks().comments());
      comments.addAll(phases.remarks());
      comments.addAll(placed.overlapping());
      if (!placed.track().isEmpty()) {
        labelled = true;
        Track own =
            subject.hasVideo()
                ? fitted(placed.track(), phases.lastStated(), each.part(), subject)
                : placed.track();
        track = over(track, own, each.part());
      }
      explain(phases, placed);
      explain(sorted);
    }
    track = done.unlessSigned(work, rater, work.trackBy(rater).orElse(Track.EMPTY), track);
    if (labelled && !track.isEmpty()) {
      done.count(work.trackBy(rater), track);
      // The same phases, exported and brought back, still owe what they owed to a model.
      if (!work.trackBy(rater).equals(Optional.of(track))) {
        store.work().save(subject.id(), new AuthoredTrack(rater, track));
      }
    }
    if (!comments.isEmpty()) {
      addComments(work, comments);
    }
    if (!marks.isEmpty()) {
      new MarkSaving(store, rater, done).save(subject, marks);
    }
    return new LabelPreview.Timeline(
        subject, rater, labelled ? track : Track.EMPTY, comments.size(), marks);
  }

  private static Track over(Track earlier, Track own, CasePart part) {
    return part.video()
        .map(
            video ->
                new TimeRange(part.start(), part.start().plus(video.duration()).max(own.end())))
        .map(range -> earlier.adopt(own, range))
        .orElse(own);
  }

  private void explain(ImportedPhases phases, ImportedPhases.Placed placed) {
    phases.notes().forEach(done::note);
    if (!placed.overlapping().isEmpty()) {
      Comment first = placed.overlapping().get(0);
      done.note(
          "%s: labels that overlap the phases became comments (%d), such as \"%s\" at %s."
              .formatted(phases.label(), placed.overlapping().size(), first.text(), first.clock()));
    }
    if (!phases.remarks().isEmpty()) {
      done.note(
          "%s: events and remarks became comments (%d)."
              .formatted(phases.label(), phases.remarks().size()));
    }
  }

  private void explain(TierMarks sorted) {
    MarkSet marks = sorted.marks().withoutFeedback();
    if (!marks.isEmpty()) {
      done.note(
          "%s: labels that fit a lane became marks (%s)."
              .formatted(sorted.rest().label(), marks.inWords()));
    }
    if (!sorted.passedOver().isEmpty()) {
      done.note(
          "%s: boxes and other tiers' labels that fit no lane were passed over: %s. To keep one, say what it is with --label."
              .formatted(sorted.rest().label(), LaneMatching.some(sorted.passedOver(), ", ")));
    }
  }

  private void addComments(CaseWork work, Set<Comment> comments) {
    LaneMarks own = new LaneMarks(rater, Lane.COMMENTS, work.marksBy(rater).in(Lane.COMMENTS));
    LaneMarks all = own.with(own.marks().plus(MarkSet.EMPTY.withComments(List.copyOf(comments))));
    store.work().save(work.subject().id(), done.unlessSigned(work, rater, own, all));
  }

  /** Labels that do not fit their video are the only sign of a wrong frame rate. */
  private Track fitted(Track track, Time lastStated, CasePart part, Case subject) {
    // The first video's name often stands for all of them.
    Time end =
        part.video()
            .filter(video -> part.firstFrame() > 0)
            .map(video -> part.start().plus(video.duration()))
            .orElse(subject.duration());
    Time length = part.video().map(VideoPart::duration).orElse(end);
    String mismatch =
        "The phases of %s run to %s, but its video ends at %s. If frame numbers count at another rate, give it with --fps."
            .formatted(subject.label(), track.end().clock(), end.clock());
    if (lastStated.min(track.end()).isAfter(end.plus(SLACK))) {
      throw new BadInputException(mismatch);
    }
    if (track.end().minus(part.start()).seconds() < length.seconds() / 2) {
      done.note(mismatch);
    }
    return TimeRange.between(end, track.end()).map(track::clear).orElse(track);
  }
}
