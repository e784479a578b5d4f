package org.preceptor.store.domain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.domain.timeline.Vote;

/**
 * The work on a case that training and evaluation take as its truth: the consensus, else a chosen
 * rater's, else the first whole track and the raters' median scores. Never a model's, a stray
 * key's, or a consensus that has only been begun.
 *
 * @param track empty when nobody has labelled the case
 * @param scores by item name, without the items that nobody could assess
 * @param narratives the {@linkplain Assessment#wordsToLearn words} of the raters that the scores
 *     come from, without blank ones
 * @param takeovers the consensus's or the chosen rater's if they marked any, else everybody's
 * @param marks of each lane, one author's flags and one author's boxes: see {@link #marksOf}
 */
public record Reference(
    Track track,
    Map<String, Double> scores,
    OptionalDouble overall,
    List<String> narratives,
    List<TimeRange> takeovers,
    MarkSet marks) {
  /** The name under which raters record what they have agreed on. */
  public static final Author CONSENSUS = new Author.Person("consensus");

  /** A track is whole if it labels this share of the time that the case's fullest does. */
  public static final double WHOLE = 0.9;

  public Reference {
    scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
    narratives = List.copyOf(narratives);
    takeovers = TimeRange.union(takeovers);
  }

  /** The work that a case's reference is made from. */
  public record Source(Optional<AuthoredTrack> track, List<Assessment> assessments) {
    public static Source of(CaseWork work) {
      CaseWork meant = work.withoutSlips();
      List<AuthoredTrack> tracks =
          meant.tracks().stream()
              .filter(each -> !each.author().is(CONSENSUS) && !each.track().isEmpty())
              .toList();
      List<Assessment> assessments =
          meant.assessments().stream()
              .filter(each -> !each.rater().is(CONSENSUS) && !each.isBlank())
              .toList();
      return new Source(
          agreedTrack(work, tracks).or(() -> chosen(work, tracks)).or(() -> firstWhole(tracks)),
          agreedAssessment(work, assessments)
              .or(() -> chosen(work, assessments))
              .map(List::of)
              .orElse(assessments));
    }

    /** The majority's phases and any rater's own are a consensus, however little they label. */
    private static Optional<AuthoredTrack> agreedTrack(CaseWork work, List<AuthoredTrack> raters) {
      AuthoredTrack agreed = work.authoredBy(CONSENSUS);
      if (agreed.track().isEmpty()) {
        return Optional.empty();
      }
      List<Track> tracks = raters.stream().map(AuthoredTrack::track).toList();
      Track majority = new Vote(tracks).majority();
      boolean adopted = majority.equals(agreed.track()) || tracks.contains(agreed.track());
      boolean substantial =
          !new StrayKeys(work).includes(agreed)
              && 2 * agreed.track().labelled().micros() >= majority.labelled().micros();
      return adopted || substantial ? Optional.of(agreed) : Optional.empty();
    }

    /** It must answer at least half as many items as the fullest of the raters. */
    private static Optional<Assessment> agreedAssessment(CaseWork work, List<Assessment> raters) {
      int most = raters.stream().mapToInt(each -> each.scores().size()).max().orElse(0);
      return work.assessmentBy(CONSENSUS)
          .filter(agreed -> !agreed.isBlank() && 2 * agreed.scores().size() >= most);
    }

    private static <W extends Work> Optional<W> chosen(CaseWork work, List<W> raters) {
      return work.chosenRater()
          .flatMap(rater -> raters.stream().filter(each -> each.author().is(rater)).findFirst());
    }

    private static Optional<AuthoredTrack> firstWhole(List<AuthoredTrack> tracks) {
      double fullest =
          tracks.stream().mapToDouble(each -> each.track().labelled().seconds()).max().orElse(0);
      return tracks.stream()
          .filter(each -> each.track().labelled().seconds() >= WHOLE * fullest)
          .findFirst();
    }

    /** Whose phases, if anybody has marked any. */
    public Optional<String> phases() {
      return track.map(each -> each.author().name());
    }

    /** Whose scores: one name, or "median of 3". */
    public Optional<String> scores() {
      return assessments.size() > 1
          ? Optional.of("median of " + assessments.size())
          : assessments.stream().findFirst().map(each -> each.rater().name());
    }

    /** Such as "phases: rater A · scores: median of 3", or "none yet". */
    public String inWords() {
      return Stream.concat(
              phases().map("phases: "::concat).stream(), scores().map("scores: "::concat).stream())
          .reduce((first, second) -> first + " · " + second)
          .orElse("none yet");
    }
  }

  static Reference of(CaseWork work) {
    Source source = Source.of(work);
    Track track = source.track().map(AuthoredTrack::track).orElse(Track.EMPTY);
    List<Assessment> counted = source.assessments();
    Map<String, Double> scores = new LinkedHashMap<>();
    for (String item : work.subject().rubric().itemNames()) {
      median(counted.stream().flatMap(each -> Stream.ofNullable(each.scores().get(item))))
          .ifPresent(value -> scores.put(item, value));
    }
    return new Reference(
        track,
        scores,
        median(counted.stream().flatMap(each -> each.overall().stream())),
        counted.stream().map(Assessment::wordsToLearn).filter(text -> !text.isBlank()).toList(),
        takeovers(work, counted),
        marksOf(work).stream().map(AuthoredMarks::marks).reduce(MarkSet.EMPTY, MarkSet::plus));
  }

  /**
   * The parts of a reference's marks, each of one lane and one layer, with whose they are: the
   * consensus's, else the chosen rater's, else the first rater's who has any.
   */
  public static List<AuthoredMarks> marksOf(CaseWork work) {
    List<AuthoredMarks> ranked =
        Stream.concat(
                preferred(work).stream()
                    .flatMap(
                        author -> work.marks().stream().filter(each -> each.author().is(author))),
                work.marks().stream())
            .toList();
    List<AuthoredMarks> parts = new ArrayList<>();
    for (Lane lane : work.subject().procedure().lanes()) {
      for (Mark.Layer layer : Mark.Layer.values()) {
        ranked.stream()
            .map(each -> new AuthoredMarks(each.author(), each.marks().in(lane.id()).in(layer)))
            .filter(each -> !each.marks().isEmpty())
            .findFirst()
            .ifPresent(parts::add);
      }
    }
    return List.copyOf(parts);
  }

  private static List<Author> preferred(CaseWork work) {
    return Stream.concat(Stream.of(CONSENSUS), work.chosenRater().stream()).toList();
  }

  private static List<TimeRange> takeovers(CaseWork work, List<Assessment> counted) {
    boolean agreed = counted.stream().anyMatch(each -> each.rater().is(CONSENSUS));
    return (agreed ? List.of(CONSENSUS) : preferred(work))
        .stream()
            .map(author -> work.marksBy(author).takeovers())
            .filter(ranges -> !ranges.isEmpty())
            .findFirst()
            .orElseGet(work::allTakeovers);
  }

  /** Of the scores that have points. */
  public static OptionalDouble median(Stream<Score> scores) {
    int[] points = scores.flatMapToInt(score -> score.points().stream()).sorted().toArray();
    return points.length == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((points[(points.length - 1) / 2] + points[points.length / 2]) / 2.0);
  }
}
