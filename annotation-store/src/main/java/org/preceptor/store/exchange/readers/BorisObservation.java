package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.table.Row;

/**
 * One of BORIS's observations, as its events arrive in order. States become stretches, and points
 * events.
 */
final class BorisObservation {
  private static final String NOBODY = "No focal subject";

  /**
   * Who did what, and when.
   *
   * @param time as BORIS has it, with the observation's offset
   * @param modifiers as BORIS joins them, with bars between sets and commas within one
   */
  record Event(
      double time,
      String subject,
      String behaviour,
      String modifiers,
      String comment,
      String place) {
    Event {
      subject = subject.isBlank() ? NOBODY : subject;
    }

    List<String> chosenModifiers() {
      return Stream.of(modifiers.split("[|,]", -1))
          .map(String::strip)
          .filter(each -> !each.isEmpty() && !each.equals("None"))
          .toList();
    }

    /** Of a behaviour that is only called "Phase", the modifier says which. */
    String label() {
      return IntervalColumns.meansPhase(behaviour)
          ? chosenModifiers().stream().findFirst().orElse(behaviour)
          : behaviour;
    }

    List<String> key() {
      return List.of(subject, behaviour, String.join("|", chosenModifiers()));
    }
  }

  private record State(Event start, Time from, Time to) {}

  /** How long before a state starts BORIS ends the one that it excludes. */
  private static final Time HANDOVER = new Time(1000);

  private final NavigableMap<Time, TierDraft> byStart = new TreeMap<>();
  private final Set<TierDraft> used = new LinkedHashSet<>();
  private final List<State> states = new ArrayList<>();
  private final Set<String> subjects = new LinkedHashSet<>();
  private final List<String> notes = new ArrayList<>();
  private final Optional<String> wanted;
  private final double offset;
  private final Map<List<String>, Event> open = new LinkedHashMap<>();

  /**
   * An observation of these videos or, if there are none, of the case that has its name.
   *
   * @param offset what BORIS added to the videos' own times
   * @see BorisPlaylist#of
   */
  BorisObservation(
      PhaseSource source,
      String name,
      List<String> videos,
      Map<String, Double> lengths,
      Optional<Double> total,
      double offset) {
    if (videos.isEmpty()) {
      byStart.put(
          Time.ZERO,
          new TierDraft(name.isBlank() ? source.namesake() : source.names().ofId(name), name));
    } else {
      BorisPlaylist.of(source, videos, lengths, total)
          .forEach(entry -> byStart.put(entry.start(), new TierDraft(entry.part(), name)));
    }
    this.wanted = source.choices().subject();
    this.offset = offset;
    if (videos.size() > byStart.size()) {
      notes.add(
          "%s spans %d videos, whose times run end to end. Add them as the parts of one case."
              .formatted(Row.quoted(name), videos.size()));
    }
  }

  void point(Event event) {
    if (takes(event)) {
      Map.Entry<Time, TierDraft> video = videoAt(timeOf(event));
      video
          .getValue()
          .point(
              event.label(), event.comment(), timeOf(event).minus(video.getKey()), event.place());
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
      if (stop.time() < start.time()) {
        throw new BadInputException(
            "%s ends at %s, before it starts at %s."
                .formatted(Row.quoted(start.label()), timeOf(stop).clock(), timeOf(start).clock()));
      }
      states.add(new State(start, timeOf(start), timeOf(stop)));
      Stream.of(start, stop).forEach(each -> remark(each.comment(), timeOf(each)));
    }
  }

  /** A tier for each video on which anything happens. */
  Collection<TierDraft> finish() {
    open.values().forEach(event -> unpaired(event, "stop"));
    Set<Time> starts = states.stream().map(State::from).collect(Collectors.toSet());
    for (State state : states) {
      Time next = state.to.plus(HANDOVER);
      add(
          state.start,
          state.from,
          starts.contains(next) && !starts.contains(state.to) ? next : state.to);
    }
    if (used.isEmpty()) {
      used.add(byStart.firstEntry().getValue());
    }
    for (TierDraft draft : used) {
      subjects.forEach(draft::follows);
      notes.forEach(draft::note);
    }
    return used;
  }

  /** A state that runs on into the next video is cut there. */
  private void add(Event state, Time from, Time to) {
    Time start = from;
    do {
      Map.Entry<Time, TierDraft> video = videoAt(start);
      Time end = Optional.ofNullable(byStart.higherKey(start)).map(to::min).orElse(to);
      video
          .getValue()
          .add(
              state.label(),
              state.chosenModifiers(),
              start.minus(video.getKey()),
              end.minus(video.getKey()),
              state.place());
      start = end;
    } while (start.isBefore(to));
  }

  private void remark(String text, Time time) {
    if (!text.isBlank()) {
      Map.Entry<Time, TierDraft> video = videoAt(time);
      video.getValue().remark(text, time.minus(video.getKey()), time.minus(video.getKey()));
    }
  }

  private Map.Entry<Time, TierDraft> videoAt(Time time) {
    Map.Entry<Time, TierDraft> video = Objects.requireNonNull(byStart.floorEntry(time));
    used.add(video.getValue());
    return video;
  }

  private void unpaired(Event event, String missing) {
    if (takes(event)) {
      notes.add(
          "%s: the state %s at %s has no %s, so it became a comment."
              .formatted(event.place(), Row.quoted(event.label()), timeOf(event).clock(), missing));
      remark(
          event.label() + (event.comment().isEmpty() ? "" : ": " + event.comment()), timeOf(event));
    }
  }

  private boolean takes(Event event) {
    subjects.add(event.subject());
    return wanted.map(Names::key).map(Names.key(event.subject())::equals).orElse(true);
  }

  private Time timeOf(Event event) {
    if (event.time() < offset) {
      throw new BadInputException(
          Row.quoted(event.behaviour()) + " comes before the video starts.");
    }
    // BORIS keeps milliseconds, which is all that a double holds of a date.
    return new Time(Math.round((event.time() - offset) * 1000) * 1000);
  }
}
