package org.preceptor.store.exchange.readers;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.table.Row;

/**
 * One of BORIS's observations, as its events arrive in order. States become labels, and points
 * remarks.
 */
final class BorisObservation {
  private static final String NOBODY = "No focal subject";

  /**
   * Who did what, and when.
   *
   * @param time as BORIS has it, with the observation's offset
   */
  record Event(double time, String subject, String behaviour, String comment, String place) {
    Event {
      subject = subject.isBlank() ? NOBODY : subject;
    }

    List<String> key() {
      return List.of(subject, behaviour);
    }
  }

  private final TierDraft draft;
  private final Optional<String> wanted;
  private final double offset;
  private final Map<List<String>, Event> open = new LinkedHashMap<>();

  /**
   * An observation of the case that its first video names.
   *
   * @param offset what BORIS added to the video's own times
   */
  BorisObservation(PhaseSource source, String name, List<String> videos, double offset) {
    CaseLabel label =
        videos.stream()
            .findFirst()
            .map(video -> CaseLabel.from(VideoNames.stem(VideoNames.inAddress(video))))
            .orElseGet(() -> name.isBlank() ? source.namesake() : CaseLabel.from(name));
    this.draft = new TierDraft(label, name);
    this.wanted = source.choices().subject();
    this.offset = offset;
    if (videos.size() > 1) {
      draft.note(
          "%s spans %d videos, whose times run end to end. Add them as the parts of one case."
              .formatted(Row.quoted(name), videos.size()));
    }
  }

  void point(Event event) {
    if (takes(event)) {
      String text = event.behaviour() + (event.comment().isEmpty() ? "" : ": " + event.comment());
      draft.remark(text, timeOf(event), timeOf(event));
    }
  }

  /** Starts a state or, if this subject is in it, ends it. */
  void toggle(Event event) {
    if (open.containsKey(event.key())) {
      stop(event);
    } else {
      start(event);
    }
  }

  void start(Event event) {
    Optional.ofNullable(open.put(event.key(), event)).ifPresent(lost -> unpaired(lost, "stop"));
  }

  void stop(Event event) {
    Optional.ofNullable(open.remove(event.key()))
        .ifPresentOrElse(start -> state(start, event), () -> unpaired(event, "start"));
  }

  void state(Event start, Event stop) {
    if (takes(start)) {
      draft.add(start.behaviour(), timeOf(start), timeOf(stop), start.place());
      Stream.of(start, stop)
          .forEach(each -> draft.remark(each.comment(), timeOf(each), timeOf(each)));
    }
  }

  TierDraft finish() {
    open.values().forEach(event -> unpaired(event, "stop"));
    return draft;
  }

  private void unpaired(Event event, String missing) {
    if (takes(event)) {
      draft.note(
          "%s: the state %s at %s has no %s, so it became a comment."
              .formatted(
                  event.place(), Row.quoted(event.behaviour()), timeOf(event).clock(), missing));
      point(event);
    }
  }

  private boolean takes(Event event) {
    draft.follows(event.subject());
    return wanted.map(Names::key).map(Names.key(event.subject())::equals).orElse(true);
  }

  private Time timeOf(Event event) {
    if (event.time() < offset) {
      throw new BadInputException(
          Row.quoted(event.behaviour()) + " comes before the video starts.");
    }
    return Time.ofSeconds(event.time() - offset);
  }
}
