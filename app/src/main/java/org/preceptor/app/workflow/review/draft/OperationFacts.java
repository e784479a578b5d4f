package org.preceptor.app.workflow.review.draft;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.workflow.review.draft.FactsDraft.Source;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.facts.CaseFacts;
import org.preceptor.store.facts.LabelFinding;

/** What happened in an operation: its phases, takeovers, instruments, safety checks and events. */
record OperationFacts(CaseFacts facts, Author rater, Time duration) {
  private static final int MOST_PHASES = 4;
  private static final int MOST_SIGHTINGS = 3;

  Stream<DraftFact> all() {
    return Stream.of(
            facts.timeline().stream().map(this::operation),
            facts.timeline().stream().flatMap(this::phases),
            facts.takeovers().stream().map(this::takeovers),
            instruments(DraftTopic.INSTRUMENTS, LabelFinding::isSeen),
            instruments(DraftTopic.UNSEEN, each -> !each.isSeen()),
            facts.subject().procedure().checks().stream().flatMap(this::check),
            events(),
            uneventful())
        .flatMap(each -> each);
  }

  private DraftFact operation(AuthoredTrack timeline) {
    Author by = timeline.author();
    Track track = timeline.track();
    Optional<String> longest =
        track.durations().entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .filter(any -> facts.phaseTimes().size() > 1)
            .flatMap(each -> facts.subject().procedure().phase(each.getKey()))
            .map(phase -> DraftFields.inText(phase.name()));
    return new DraftFact(
        DraftTopic.OPERATION,
        source(timeline, List.copyOf(facts.phaseTimes().keySet())),
        new DraftFields()
            .withModel(by)
            .with("marker", by instanceof Author.Person && !by.is(rater) ? by.name() : "")
            .with("partial", track.labelled().seconds() < Reference.WHOLE * duration.seconds())
            .with("length", DraftFields.length(track.labelled()))
            .withAny("longest", longest));
  }

  private Stream<DraftFact> phases(AuthoredTrack timeline) {
    return DraftFields.grouped(List.copyOf(facts.phaseTimes().keySet()), MOST_PHASES).stream()
        .map(
            group ->
                new DraftFact(
                    DraftTopic.PHASES,
                    source(timeline, group),
                    new DraftFields()
                        .withModel(timeline.author())
                        .withEach(group.stream().map(phase -> timed(phase, timeline.track())))));
  }

  private DraftFields timed(Phase phase, Track track) {
    long visits = track.visits().stream().filter(each -> each.phase().equals(phase.id())).count();
    Time time = facts.phaseTimes().getOrDefault(phase, Time.ZERO);
    return DraftFields.named(phase.name())
        .with("resumed", visits > 1)
        .with("length", time.equals(Time.ZERO) ? "" : DraftFields.length(time));
  }

  private DraftFact takeovers(LabelFinding taken) {
    return new DraftFact(
        DraftTopic.TAKEOVERS,
        source("Takeover", taken),
        occasions(taken.marks(), taken.marks().size()).with("timed", facts.timeline().isPresent()));
  }

  /** A sentence for each author, so that a model's word is never mixed with a person's. */
  private Stream<DraftFact> instruments(DraftTopic topic, Predicate<LabelFinding> wanted) {
    return facts.in(Lane.INSTRUMENTS).stream()
        .filter(wanted)
        .sorted(Comparator.comparing(OperationFacts::firstSeen))
        .collect(Collectors.groupingBy(LabelFinding::by, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            group -> {
              List<String> names = group.stream().map(each -> each.what().label()).toList();
              LabelFinding first = group.get(0);
              return new DraftFact(
                  topic,
                  Source.of("mark", names.stream(), firstSeen(first), Optional.of(duration))
                      .by(first.by()),
                  new DraftFields()
                      .withModel(first.by())
                      .withEach(names.stream().map(DraftFields::named)));
            });
  }

  private Stream<DraftFact> check(SafetyCheck check) {
    CheckRating rating = facts.debrief().rating(check.id());
    if (rating.equals(CheckRating.NONE)) {
      return Stream.empty();
    }
    Optional<Time> due = facts.timeline().flatMap(timeline -> check.dueIn(timeline.track()));
    Source source =
        Source.of(
            "score",
            Stream.of(check.name()),
            due.orElse(Time.ZERO),
            due.isPresent() ? Optional.empty() : Optional.of(duration));
    int most = SafetyCheck.POINTS.max();
    int total = rating.points().values().stream().mapToInt(points -> points).sum();
    boolean whole = rating.points().keySet().containsAll(check.criterionNames());
    DraftFields verdict =
        DraftFields.named(check.name())
            .with("score", whole ? total + " of " + most * check.criteria().size() : "")
            .with(
                rating
                    .outcome()
                    .map(
                        outcome ->
                            switch (outcome) {
                              case ACHIEVED -> "achieved";
                              case NOT_ACHIEVED -> "notAchieved";
                              case BAILED_OUT -> "bailedOut";
                            })
                    .orElse("undecided"),
                true);
    List<DraftFact> found =
        new ArrayList<>(List.of(new DraftFact(DraftTopic.CHECK, source, verdict)));
    for (SafetyCheck.Criterion criterion : check.criteria()) {
      int points = rating.points().getOrDefault(criterion.name(), most);
      if (points < most) {
        found.add(
            new DraftFact(
                DraftTopic.CRITERION,
                source,
                DraftFields.named(criterion.name())
                    .with("score", points + " of " + most)
                    .withAnchor("anchor", Optional.of(criterion.anchors().get(points)))));
      }
    }
    return found.stream();
  }

  /** Another rater's events are their judgement, and are not put in this rater's mouth. */
  private Stream<DraftFact> events() {
    return facts.in(Lane.EVENTS).stream()
        .filter(each -> each.isSeen() && (each.by().is(rater) || each.by() instanceof Author.Model))
        .sorted(Comparator.comparing(OperationFacts::firstSeen))
        .map(
            seen ->
                new DraftFact(
                    DraftTopic.EVENT,
                    source(seen.what().label(), seen),
                    occasions(
                            seen.marks(),
                            seen.by().is(rater) ? seen.marks().size() : MOST_SIGHTINGS)
                        .withModel(seen.by())
                        .with("title", seen.what().label())
                        .with("name", DraftFields.inText(seen.what().label()))));
  }

  private Stream<DraftFact> uneventful() {
    long absent =
        facts.in(Lane.EVENTS).stream()
            .filter(each -> !each.isSeen() && each.by().is(rater))
            .count();
    return facts.subject().procedure().lane(Lane.EVENTS).stream()
        .filter(lane -> lane.labels().size() == absent)
        .map(
            lane ->
                new DraftFact(
                    DraftTopic.UNEVENTFUL,
                    Source.of("mark", Stream.of(lane.name()), Time.ZERO, Optional.of(duration))
                        .by(rater),
                    new DraftFields()));
  }

  private static DraftFields occasions(List<Mark> marks, int most) {
    return new DraftFields()
        .with("times", DraftFields.times(marks.size()))
        .with("more", marks.size() > most)
        .withEach(marks.stream().limit(most).map(OperationFacts::occasion));
  }

  private static DraftFields occasion(Mark mark) {
    return new DraftFields()
        .withWhen(mark.start(), mark.end())
        .withAny("severity", mark.detail().severity().map(each -> DraftFields.inText(each.title())))
        .withAny("words", mark.detail().note());
  }

  private static Time firstSeen(LabelFinding seen) {
    return seen.isSeen() ? seen.marks().get(0).start() : Time.ZERO;
  }

  private static Source source(String name, LabelFinding seen) {
    Mark first = seen.marks().get(0);
    return Source.of("mark", Stream.of(name), first.start(), first.end()).by(seen.by());
  }

  private static Source source(AuthoredTrack timeline, List<Phase> phases) {
    List<String> ids = phases.stream().map(Phase::id).toList();
    List<Segment> segments =
        timeline.track().segments().stream().filter(each -> ids.contains(each.phase())).toList();
    return Source.of(
            "phase",
            phases.stream().map(Phase::name),
            segments.get(0).start(),
            Optional.of(segments.get(segments.size() - 1).end()))
        .by(timeline.author());
  }
}
