package org.preceptor.app.workflow.exchange;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;

/** Saves what files say about a case as a rater's marks, and adds any new labels to their lanes. */
record MarkSaving(Store store, Author.Person rater, Import done) {
  /** The rater's marks before, those that were imported, and the rater's marks afterwards. */
  record Change(MarkSet before, MarkSet imported, MarkSet after) {}

  /** The case need not have been saved yet. */
  Change save(Case subject, MarkSet imported) {
    MarkSet marks = withinVideo(subject, imported);
    Procedure procedure =
        subject.procedure().fits(marks) ? subject.procedure() : extended(subject, marks);
    // A new label may have been spelt in two ways.
    marks =
        marks.relabelled(
            what ->
                procedure
                    .laneLabel(what.label())
                    .filter(any -> !Lane.isFeedback(what.lane()))
                    .or(() -> Optional.of(what)));
    store.cases().save(subject.withProcedure(procedure), rater);
    CaseWork work = store.work().byPeopleOn(subject.id());
    MarkSet before = work.marksBy(rater);
    MarkSet after = done.unlessSigned(work, rater, before, before.updatedBy(marks));
    store.work().save(subject.id(), new AuthoredMarks(rater, after));
    return new Change(before, marks, after);
  }

  private MarkSet withinVideo(Case subject, MarkSet marks) {
    if (!subject.hasVideo()) {
      return marks;
    }
    long late =
        marks.marks().stream().filter(mark -> !mark.start().isBefore(subject.duration())).count();
    if (late > 0) {
      done.note(
          "%s: marks that start at or after the end of its video were left out (%d)."
              .formatted(subject.label(), late));
    }
    return marks.until(subject.duration());
  }

  /** The newest version of the case's procedure, or one after it that has the missing labels. */
  private Procedure extended(Case subject, MarkSet marks) {
    Procedure newest = newest(subject);
    Procedure next = newest;
    Set<LaneLabel> labels =
        new TreeSet<>(Comparator.comparing(LaneLabel::lane).thenComparing(LaneLabel::label));
    labels.addAll(marks.labels());
    newest.allLanes().forEach(lane -> lane.laneLabels().forEach(labels::remove));
    for (LaneLabel what : labels) {
      if (next.laneLabel(what.label()).isEmpty()) {
        Lane lane = laneWith(what, next, marks);
        next = newest.revisedWith(lane).withLanes(next.revisedWith(lane).lanes());
        done.note(
            "\"%s\" is added to the lane %s, in a new version of %s."
                .formatted(what.label(), lane.name(), next.name()));
      }
    }
    return next;
  }

  private Procedure newest(Case subject) {
    Procedure own = subject.procedure();
    Procedure newest =
        store.definitions().procedures().stream()
            .filter(each -> each.id().equals(own.id()) && each.version() > own.version())
            .findFirst()
            .orElse(own);
    if (!newest.poolsWith(own)) {
      throw new BadInputException(
          "%s follows %s, whose phases have since changed, so no label can be added for it. Move it to the newest version first."
              .formatted(subject.label(), own.title()));
    }
    return newest;
  }

  private static Lane laneWith(LaneLabel what, Procedure procedure, MarkSet marks) {
    boolean boxed = !marks.in(what.lane()).in(Mark.Layer.BOXES).isEmpty();
    return procedure.lanes().stream()
        .filter(lane -> lane.id().equals(what.lane()))
        .findFirst()
        .map(lane -> lane.plus(lane.guide(what.label())))
        .orElseGet(
            () ->
                new Lane(what.lane(), what.lane(), List.of(what.label()), List.of(), false, boxed));
  }
}
