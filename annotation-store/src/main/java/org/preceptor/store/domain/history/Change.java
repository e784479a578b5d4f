package org.preceptor.store.domain.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Track;

/**
 * What a revision changed, in words.
 *
 * @param wording the narrative and comments as it left them, if it changed either
 */
public record Change(String summary, Optional<String> wording) {
  public static final Change NONE = new Change("Saved again");

  private static final int MOST_SEGMENTS_NAMED = 3;

  public Change(String summary) {
    this(summary, Optional.empty());
  }

  /** Such as "Date: none → 2026-04-23", unless the two are equal. */
  public static Optional<String> of(String name, @Nullable Object was, @Nullable Object now) {
    return Objects.equals(was, now)
        ? Optional.empty()
        : Optional.of(
            "%s: %s → %s"
                .formatted(name, Objects.toString(was, "none"), Objects.toString(now, "none")));
  }

  public static Change between(Track was, Track now) {
    List<Segment> marked = lacking(was, now);
    List<Segment> named = marked.isEmpty() ? lacking(now, was) : marked;
    String verb = marked.isEmpty() ? "Cleared " : "Marked ";
    if (named.isEmpty() || named.size() > MOST_SEGMENTS_NAMED) {
      return new Change(named.isEmpty() ? "Saved again" : verb + named.size() + " segments");
    }
    return new Change(
        named.stream()
            .map(each -> each.phase() + " " + each.range().clock())
            .collect(Collectors.joining(", ", verb, "")));
  }

  public static Change between(MarkSet was, MarkSet now) {
    if (!was.comments().equals(now.comments())) {
      return new Change("Comments", Optional.of(now.wording()));
    }
    if (!was.takeovers().equals(now.takeovers())) {
      return new Change("Takeovers");
    }
    String summary =
        Stream.of(
                count("Added ", was, now),
                count("Removed ", now, was),
                Optional.of("Time looked through")
                    .filter(any -> !was.coverage().equals(now.coverage())))
            .flatMap(Optional::stream)
            .collect(Collectors.joining("; "));
    return summary.isEmpty()
        ? NONE
        : new Change(
            summary, Optional.of(now.wording()).filter(text -> !text.equals(was.wording())));
  }

  public static Change between(Assessment was, Assessment now) {
    List<String> parts = new ArrayList<>();
    Stream.concat(was.scores().keySet().stream(), now.scores().keySet().stream())
        .distinct()
        .forEach(
            item ->
                of(item, words(was.scores().get(item)), words(now.scores().get(item)))
                    .ifPresent(parts::add));
    of("Overall", words(was.overall().orElse(null)), words(now.overall().orElse(null)))
        .ifPresent(parts::add);
    BiConsumer<String, Function<Assessment, Object>> compare =
        (name, part) -> {
          if (!part.apply(was).equals(part.apply(now))) {
            parts.add(name);
          }
        };
    compare.accept("Narrative", Assessment::narrative);
    compare.accept("Safety checks", each -> each.debrief().checks());
    compare.accept("Autonomy", each -> each.debrief().autonomy());
    compare.accept("Goals", each -> each.debrief().goals());
    compare.accept("Earlier goals", each -> each.debrief().carriedGoals());
    compare.accept("Self-assessment", each -> each.debrief().self());
    compare.accept("Reference report", Assessment::referenceReport);
    compare.accept("Decided on a model's draft", Assessment::decision);
    compare.accept("Saw a model's output", Assessment::sawModelOutput);
    compare.accept(now.isSigned() ? "Signed" : "No longer signed", Assessment::signedAt);
    return new Change(
        parts.isEmpty() ? "Saved again" : String.join("; ", parts),
        Optional.of(now.wording()).filter(text -> !text.equals(was.wording())));
  }

  /** The segments of {@code other} that {@code track} does not have. */
  private static List<Segment> lacking(Track track, Track other) {
    Set<Segment> known = Set.copyOf(track.segments());
    return other.segments().stream().filter(each -> !known.contains(each)).toList();
  }

  /** Of the marks of {@code other} that {@code marks} does not have. */
  private static Optional<String> count(String verb, MarkSet marks, MarkSet other) {
    Set<Mark> known = Set.copyOf(marks.marks());
    long count = other.marks().stream().filter(each -> !known.contains(each)).count();
    return count == 0
        ? Optional.empty()
        : Optional.of(verb + count + (count == 1 ? " mark" : " marks"));
  }

  private static @Nullable String words(@Nullable Score score) {
    return score == null ? null : score.text();
  }
}
