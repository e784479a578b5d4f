package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.Stretch;
import org.preceptor.store.exchange.phases.Tier;
import org.preceptor.store.exchange.phases.TierEvent;
import org.preceptor.store.exchange.table.Row;

/** Collects what a reader finds in one tier. */
final class TierDraft {
  private record Frames(String label, long first, long last, FrameClock clock, String place) {}

  private final CasePart part;
  private final String name;
  private final Optional<String> rater;
  private final List<Stretch> stretches = new ArrayList<>();
  private final List<Frames> framed = new ArrayList<>();
  private final Set<TierEvent> events = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final Set<String> subjects = new LinkedHashSet<>();

  private String account;

  TierDraft(CasePart part, String name) {
    this(part, name, Optional.empty());
  }

  /** A rater's, which is called after them. */
  TierDraft(CasePart part, String name, Optional<String> rater) {
    this.part = part;
    this.name =
        Names.tidy(rater.map(own -> name.isEmpty() ? own : name + " by " + own).orElse(name));
    this.rater = rater;
    this.account = this.name;
  }

  /** As one of several that make up an account together, instead of rivalling each other. */
  TierDraft layerOf(String shared) {
    account = shared;
    return this;
  }

  /** The tiers that hold anything. */
  static List<ImportedPhases> finish(Collection<TierDraft> drafts) {
    return drafts.stream()
        .map(TierDraft::finish)
        .filter(
            each ->
                !each.stretches().isEmpty()
                    || !each.events().isEmpty()
                    || !each.tier().subjects().isEmpty())
        .toList();
  }

  CasePart part() {
    return part;
  }

  /** A label of no length is a point. */
  void add(String text, Time start, Time end, String place) {
    add(text, List.of(), start, end, place);
  }

  void add(String text, List<String> modifiers, Time start, Time end, String place) {
    if (end.isBefore(start)) {
      throw new BadInputException(
          "%s ends at %s, before it starts at %s."
              .formatted(Row.quoted(text), end.clock(), start.clock()));
    }
    TimeRange.between(start, end)
        .ifPresentOrElse(
            range -> stretches.add(new Stretch(Names.tidy(text), range, place, modifiers)),
            () -> point(text, "", start, place));
  }

  void point(String text, String note, Time moment, String place) {
    if (!(text + note).isBlank()) {
      events.add(TierEvent.point(text, note, moment, place));
    }
  }

  void box(String text, Time start, Time end, BoundingBox box, String place) {
    if (events.size() >= MarkSet.MAX_MARKS) {
      throw new BadInputException(
          "%s: a case has at most %d boxes.".formatted(place, MarkSet.MAX_MARKS));
    }
    if (!text.isBlank()) {
      TimeRange.between(start, end)
          .ifPresent(range -> events.add(TierEvent.boxed(Names.tidy(text), range, box, place)));
    }
  }

  /** From the start of one frame to the end of another, both counted from 0. */
  void addFrames(String text, long first, long last, FrameClock clock, String place) {
    if (first < 0 || last < first) {
      throw new BadInputException(
          Row.quoted(text) + " starts before the first frame, or ends before it starts.");
    }
    framed.add(new Frames(text, first, last, clock, place));
  }

  /** Something that is said about a moment or a range, and is no phase. */
  void remark(String text, Time start, Time end) {
    if (!text.isBlank()) {
      events.add(TierEvent.remark(text, start, end));
    }
  }

  /** A sentence on something that the user should check. */
  void note(String sentence) {
    notes.add(sentence);
  }

  void follows(String subject) {
    subjects.add(subject);
  }

  private ImportedPhases finish() {
    Set<Long> firsts = framed.stream().map(Frames::first).collect(Collectors.toSet());
    for (Frames each : framed) {
      // A frame that two neighbours share goes to the later.
      boolean shared = each.last() > each.first() && firsts.contains(each.last());
      Time end = each.clock().startOf(shared ? each.last() : each.last() + 1);
      add(each.label(), each.clock().startOf(each.first()), end, each.place());
    }
    Time last = stretches.stream().map(each -> each.range().end()).reduce(Time.ZERO, Time::max);
    return new ImportedPhases(
        part,
        new Tier(name, List.copyOf(subjects), rater, account),
        stretches,
        List.copyOf(events),
        List.copyOf(notes),
        last);
  }
}
