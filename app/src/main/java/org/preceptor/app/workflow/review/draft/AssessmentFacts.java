package org.preceptor.app.workflow.review.draft;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.preceptor.app.workflow.review.draft.FactsDraft.Source;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.facts.CaseFacts;

/** What a rater has said of the trainee: scores, autonomy, comments and goals. */
record AssessmentFacts(CaseFacts facts, List<Comment> comments, Author rater, Time duration) {
  private static final int MOST_ITEMS = 3;

  Stream<DraftFact> all() {
    return Stream.of(
            overall(), scores(), unassessable(), autonomy(), phaseAutonomy(), remarks(), goals())
        .flatMap(each -> each);
  }

  private Stream<DraftFact> overall() {
    RubricItem item = rubric().overall();
    return points(item).stream()
        .map(
            points ->
                new DraftFact(
                    DraftTopic.OVERALL,
                    throughout("score", Stream.of(item.name())),
                    anchored(item, points)
                        .with("score", onScale(points))
                        .with(
                            "procedure", DraftFields.inText(facts.subject().procedure().name()))));
  }

  /** Items with the same score share a sentence, from the highest down. */
  private Stream<DraftFact> scores() {
    NavigableMap<Integer, List<RubricItem>> byPoints = new TreeMap<>(Comparator.reverseOrder());
    for (RubricItem item : rubric().items()) {
      points(item)
          .ifPresent(given -> byPoints.computeIfAbsent(given, any -> new ArrayList<>()).add(item));
    }
    List<DraftFact> found = new ArrayList<>();
    byPoints.forEach(
        (points, items) -> {
          boolean standsOut = byPoints.size() > 1 && items.size() <= MOST_ITEMS;
          DraftTopic topic = standsOut ? rank(points, byPoints) : DraftTopic.SCORE;
          for (List<RubricItem> group : DraftFields.grouped(items, MOST_ITEMS)) {
            found.add(
                new DraftFact(
                    topic,
                    throughout("score", group.stream().map(RubricItem::name)),
                    new DraftFields()
                        .with("score", onScale(points))
                        .with("again", !group.contains(items.get(0)))
                        .withEach(group.stream().map(item -> anchored(item, points)))));
          }
        });
    return found.stream();
  }

  /** A poor score is not called a strength for being the best. */
  private DraftTopic rank(int points, NavigableMap<Integer, List<RubricItem>> byPoints) {
    if (points == byPoints.firstKey() && isHigh(points)) {
      return DraftTopic.HIGHEST;
    }
    return points == byPoints.lastKey() ? DraftTopic.LOWEST : DraftTopic.SCORE;
  }

  private Stream<DraftFact> unassessable() {
    List<String> items =
        rubric().items().stream()
            .map(RubricItem::name)
            .filter(name -> OptionalDouble.empty().equals(facts.scores().get(name)))
            .toList();
    return items.isEmpty()
        ? Stream.empty()
        : Stream.of(
            new DraftFact(
                DraftTopic.UNASSESSABLE,
                throughout("score", items.stream()),
                new DraftFields().withEach(items.stream().map(DraftFields::named))));
  }

  private Stream<DraftFact> autonomy() {
    return facts.debrief().autonomy().overall().stream()
        .map(
            level ->
                new DraftFact(
                    DraftTopic.AUTONOMY,
                    throughout("score", Stream.of("Autonomy")),
                    fields(level)
                        .with("showAndTell", level == Autonomy.Level.SHOW_AND_TELL)
                        .with("activeHelp", level == Autonomy.Level.ACTIVE_HELP)
                        .with("passiveHelp", level == Autonomy.Level.PASSIVE_HELP)
                        .with("supervisionOnly", level == Autonomy.Level.SUPERVISION_ONLY)));
  }

  /** Only where a phase's differs from the whole case's. */
  private Stream<DraftFact> phaseAutonomy() {
    Autonomy autonomy = facts.debrief().autonomy();
    Map<Autonomy.Level, List<String>> phases = new EnumMap<>(Autonomy.Level.class);
    for (Phase phase : facts.subject().procedure().phases()) {
      Optional.ofNullable(autonomy.phases().get(phase.id()))
          .filter(level -> !autonomy.overall().equals(Optional.of(level)))
          .ifPresent(
              level -> phases.computeIfAbsent(level, any -> new ArrayList<>()).add(phase.name()));
    }
    return phases.entrySet().stream()
        .map(
            each ->
                new DraftFact(
                    DraftTopic.PHASE_AUTONOMY,
                    throughout("score", each.getValue().stream().map("Autonomy in "::concat)),
                    fields(each.getKey())
                        .withEach(each.getValue().stream().map(DraftFields::named))));
  }

  private Stream<DraftFact> remarks() {
    return comments.stream()
        .filter(comment -> !comment.text().isBlank())
        .map(
            comment ->
                new DraftFact(
                    switch (comment.kind()) {
                      case STRENGTH -> DraftTopic.STRENGTH;
                      case IMPROVE -> DraftTopic.IMPROVEMENT;
                      case NOTE -> DraftTopic.NOTE;
                    },
                    Source.of(
                        "comment",
                        Stream.of(comment.kind().title()),
                        comment.time(),
                        comment.end()),
                    new DraftFields()
                        .withWhen(comment.time(), comment.end())
                        .with("words", comment.text().strip())
                        .withAny("item", comment.item().map(DraftFields::inText))
                        .withAny("phase", phaseAt(comment.time()))));
  }

  /** By the rater's own phases alone, so that nothing unconfirmed stands beside their words. */
  private Optional<String> phaseAt(Time time) {
    return facts
        .timeline()
        .filter(timeline -> timeline.author().is(rater))
        .flatMap(timeline -> timeline.track().at(time))
        .flatMap(segment -> facts.subject().procedure().phase(segment.phase()))
        .map(phase -> DraftFields.inText(phase.name()));
  }

  private Stream<DraftFact> goals() {
    List<String> goals = facts.debrief().goals();
    return Stream.concat(
        facts.debrief().carriedGoals().stream()
            .map(
                goal ->
                    new DraftFact(
                        DraftTopic.PAST_GOAL,
                        throughout("comment", Stream.of("An earlier goal")),
                        new DraftFields().with("words", goal.text()).with("met", goal.met()))),
        goals.isEmpty()
            ? Stream.empty()
            : Stream.of(
                new DraftFact(
                    DraftTopic.GOALS,
                    throughout("comment", Stream.of("Goals")),
                    new DraftFields()
                        .withEach(
                            goals.stream().map(goal -> new DraftFields().with("words", goal))))));
  }

  /** A score between two anchors is placed by the one above it. */
  private DraftFields anchored(RubricItem item, int points) {
    Optional<String> above =
        item.anchors().entrySet().stream()
            .filter(anchor -> anchor.getKey() > points && !item.anchors().containsKey(points))
            .map(Map.Entry::getValue)
            .findFirst();
    return DraftFields.named(item.name())
        .withAnchor("anchor", Optional.ofNullable(item.anchors().get(points)))
        .withAnchor(isHigh(points) ? "nearing" : "below", above);
  }

  private static DraftFields fields(Autonomy.Level level) {
    return new DraftFields()
        .with("level", DraftFields.inText(level.title()))
        .withAnchor("anchor", Optional.of(level.anchor()));
  }

  private Optional<Integer> points(RubricItem item) {
    return facts.scores().getOrDefault(item.name(), OptionalDouble.empty()).stream()
        .mapToObj(points -> (int) points)
        .findFirst();
  }

  private boolean isHigh(int points) {
    return 2 * points > rubric().scale().min() + rubric().scale().max();
  }

  private String onScale(int points) {
    return points + " of " + rubric().scale().max();
  }

  private Source throughout(String kind, Stream<String> names) {
    return Source.of(kind, names, Time.ZERO, Optional.of(duration));
  }

  private Rubric rubric() {
    return facts.subject().rubric();
  }
}
