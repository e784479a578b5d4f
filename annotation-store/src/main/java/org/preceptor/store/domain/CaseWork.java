package org.preceptor.store.domain;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/**
 * A case and all the current work on it.
 *
 * @param tracks people's and the generator's, in the order in which their authors began
 * @param assessments in the order in which their raters began
 * @param marks people's and the generator's, in the order in which their authors began
 * @param modelMarks each model's latest, newest first
 * @param phaseRuns the latest run of each phase model, newest first
 * @param reports the latest draft of each report model, newest first
 * @param chosenRater whose work was chosen as the {@link Reference}
 * @param staleConsensus whether a rater's phases or scores have changed since the consensus on them
 */
public record CaseWork(
    Case subject,
    List<AuthoredTrack> tracks,
    List<Assessment> assessments,
    List<AuthoredMarks> marks,
    List<AuthoredMarks> modelMarks,
    List<PhaseRun> phaseRuns,
    List<DraftReport> reports,
    Optional<Author> chosenRater,
    boolean staleConsensus) {
  public CaseWork {
    tracks = List.copyOf(tracks);
    assessments = List.copyOf(assessments);
    phaseRuns = List.copyOf(phaseRuns);
    marks = List.copyOf(marks);
    modelMarks = List.copyOf(modelMarks);
    reports = List.copyOf(reports);
    if (marks.stream().anyMatch(each -> each.author() instanceof Author.Model)) {
      throw new IllegalArgumentException("A model's marks are not a person's work");
    }
  }

  /** Work with no marks. */
  public CaseWork(
      Case subject,
      List<AuthoredTrack> tracks,
      List<Assessment> assessments,
      List<PhaseRun> phaseRuns,
      List<DraftReport> reports,
      Optional<Author> chosenRater) {
    this(
        subject, tracks, assessments, List.of(), List.of(), phaseRuns, reports, chosenRater, false);
  }

  /** Everybody's comments, rater by rater. */
  public List<Comment> allComments() {
    return marks.stream().flatMap(each -> each.marks().comments().stream()).toList();
  }

  /**
   * Wherever anybody says that the supervisor operated. The {@link Reference} chooses among them.
   */
  public List<TimeRange> allTakeovers() {
    return TimeRange.union(
        marks.stream().flatMap(each -> each.marks().takeovers().stream()).toList());
  }

  /** Whether somebody has made a comment or marked a takeover. */
  public boolean gaveFeedback(Author rater) {
    return marksBy(rater).marks().stream().anyMatch(mark -> Lane.isFeedback(mark.lane()));
  }

  /**
   * The assessment of each rater who has said anything, which is blank if they only gave feedback.
   */
  public List<Assessment> reviews() {
    return Stream.concat(
            assessments.stream(),
            marks.stream()
                .map(AuthoredMarks::author)
                .filter(author -> assessmentBy(author).isEmpty())
                .map(Assessment::blank))
        .filter(each -> !each.isBlank() || gaveFeedback(each.rater()))
        .toList();
  }

  private Stream<AuthoredMarks> observations() {
    return marks.stream()
        .map(each -> each.map(MarkSet::withoutFeedback))
        .filter(each -> !each.marks().isEmpty());
  }

  /** People's and the generator's marks, then the models', without comments and takeovers. */
  public List<AuthoredMarks> allMarks() {
    return Stream.concat(observations(), modelMarks.stream()).toList();
  }

  /** As {@link #allMarks}, but of the models' only those of the phase model that ran last. */
  public List<AuthoredMarks> currentMarks() {
    return Stream.concat(
            observations(),
            latestPhaseRun()
                .map(run -> new AuthoredMarks(run.model(), marksBy(run.model())))
                .stream())
        .toList();
  }

  /** Any author's marks in every lane, which are empty if they have none. */
  public MarkSet marksBy(Author author) {
    return Stream.concat(marks.stream(), modelMarks.stream())
        .filter(each -> each.author().is(author))
        .map(AuthoredMarks::marks)
        .findFirst()
        .orElse(MarkSet.EMPTY);
  }

  /** People's and the generator's tracks, then the models'. */
  public List<AuthoredTrack> allTracks() {
    return Stream.concat(
            tracks.stream(),
            phaseRuns.stream().map(run -> new AuthoredTrack(run.model(), run.track())))
        .toList();
  }

  /** The tracks, the assessments and the marks, without any model's. */
  public List<Work> byPeople() {
    return Stream.concat(ratings().stream(), marks.stream().flatMap(each -> each.byLane().stream()))
        .toList();
  }

  /** People's tracks and then their assessments: the work that raters are asked for. */
  public List<Work> ratings() {
    return Stream.<Work>concat(tracks.stream(), assessments.stream()).toList();
  }

  public Optional<Track> trackBy(Author author) {
    return allTracks().stream()
        .filter(each -> each.author().is(author))
        .map(AuthoredTrack::track)
        .findFirst();
  }

  /** A person's or the generator's track with its origin, which is empty if they have none. */
  public AuthoredTrack authoredBy(Author author) {
    return tracks.stream()
        .filter(each -> each.author().is(author))
        .findFirst()
        .orElseGet(() -> new AuthoredTrack(author, Track.EMPTY));
  }

  public Optional<Assessment> assessmentBy(Author rater) {
    return assessments.stream().filter(each -> each.rater().is(rater)).findFirst();
  }

  /** Those of a model's phases. Other authors' have none. */
  public List<String> cautionsOf(Author author) {
    return phaseRuns.stream()
        .filter(run -> run.model().is(author))
        .flatMap(run -> run.cautions().stream())
        .toList();
  }

  public Optional<PhaseRun> latestPhaseRun() {
    return phaseRuns.stream().findFirst();
  }

  /**
   * The latest run, with attention only to the units that its model looked for. The weight of a
   * unit that was never taught merely repeats the phase, and is no evidence.
   */
  public Optional<PhaseRun> explainedRun() {
    return latestPhaseRun()
        .map(
            run -> {
              Set<LaneLabel> taught =
                  marksBy(run.model()).coverage().stream()
                      .map(Coverage::laneLabel)
                      .collect(toSet());
              Set<String> units =
                  subject.procedure().units().stream()
                      .map(Unit::name)
                      .filter(
                          unit ->
                              subject
                                  .procedure()
                                  .laneLabel(unit)
                                  .filter(taught::contains)
                                  .isPresent())
                      .collect(toSet());
              return new PhaseRun(
                  run.model(),
                  run.track(),
                  run.attention().stream().map(each -> each.withOnly(units)).toList(),
                  run.cautions());
            });
  }

  /** It is withheld if the takeovers are no longer those that it left out. */
  public Optional<DraftReport> latestReport() {
    return reports.stream().findFirst().map(draft -> draft.given(reference().takeovers()));
  }

  /** With this work of a person's in place of its author's. */
  public CaseWork with(Work work) {
    return new CaseWork(
        subject,
        work instanceof AuthoredTrack track ? replacing(tracks, track) : tracks,
        work instanceof Assessment assessment ? replacing(assessments, assessment) : assessments,
        work instanceof LaneMarks lane ? marksWith(lane) : marks,
        modelMarks,
        phaseRuns,
        reports,
        chosenRater,
        staleConsensus);
  }

  public CaseWork withSubject(Case other) {
    return new CaseWork(
        other,
        tracks,
        assessments,
        marks,
        modelMarks,
        phaseRuns,
        reports,
        chosenRater,
        staleConsensus);
  }

  public CaseWork withMarks(List<AuthoredMarks> others) {
    return new CaseWork(
        subject,
        tracks,
        assessments,
        others,
        modelMarks,
        phaseRuns,
        reports,
        chosenRater,
        staleConsensus);
  }

  private List<AuthoredMarks> marksWith(LaneMarks lane) {
    AuthoredMarks changed =
        new AuthoredMarks(
            lane.author(),
            marksBy(lane.author()).inLanes(id -> !id.equals(lane.lane())).plus(lane.marks()));
    List<AuthoredMarks> all =
        marks.stream().map(each -> each.author().is(lane.author()) ? changed : each).toList();
    return all.contains(changed) ? all : Stream.concat(all.stream(), Stream.of(changed)).toList();
  }

  /** Without the phases, assessments and marks of some people. */
  public CaseWork without(Predicate<Author> leftOut) {
    return withRatings(
            tracks.stream().filter(each -> !leftOut.test(each.author())).toList(),
            assessments.stream().filter(each -> !leftOut.test(each.author())).toList())
        .withMarks(marks.stream().filter(each -> !leftOut.test(each.author())).toList());
  }

  public CaseWork withAssessments(List<Assessment> others) {
    return withRatings(tracks, others);
  }

  private CaseWork withRatings(List<AuthoredTrack> marked, List<Assessment> scored) {
    return new CaseWork(
        subject,
        marked,
        scored,
        marks,
        modelMarks,
        phaseRuns,
        reports,
        chosenRater,
        staleConsensus);
  }

  /** The time that the trainee spent in each phase of a track, which leaves out any takeover. */
  public Map<String, Time> traineesTimeIn(Track track) {
    Track own = track;
    for (TimeRange takeover : reference().takeovers()) {
      own = own.clear(takeover);
    }
    return own.durations();
  }

  private static <W extends Work> List<W> replacing(List<W> all, W work) {
    return Stream.concat(
            all.stream().filter(each -> !each.author().is(work.author())), Stream.of(work))
        .toList();
  }

  /** With only its signed assessments, or nothing if nobody has signed. */
  public Optional<CaseWork> asFarAsSigned() {
    List<Assessment> signed = assessments.stream().filter(Assessment::isSigned).toList();
    return signed.isEmpty() ? Optional.empty() : Optional.of(withAssessments(signed));
  }

  /** The same without any model's scores or draft, for a rater who is not to see them yet. */
  public CaseWork withoutDrafts() {
    return new CaseWork(
        subject,
        tracks,
        assessments,
        marks,
        modelMarks,
        phaseRuns,
        List.of(),
        chosenRater,
        staleConsensus);
  }

  /**
   * Without the work that began from a model's output: phases or marks adopted from one,
   * assessments scored after seeing one, and narratives taken from a draft.
   */
  public CaseWork unassisted() {
    return withRatings(
            tracks.stream().filter(each -> each.begunFrom().isEmpty()).toList(),
            assessments.stream()
                .filter(each -> !each.sawModelOutput())
                .map(Assessment::inOwnWords)
                .toList())
        .withMarks(marks.stream().map(each -> each.map(MarkSet::unassisted)).toList());
  }

  /** Without what one stray key leaves beside other people's work, which makes nobody a rater. */
  public CaseWork withoutSlips() {
    StrayKeys slips = new StrayKeys(this);
    return withRatings(
        tracks.stream().filter(each -> !slips.includes(each)).toList(),
        assessments.stream().filter(each -> !slips.includes(each)).toList());
  }

  /**
   * The video's length or, for a case without video, how far its tracks reach, or else its marks.
   */
  public Time duration() {
    if (subject.hasVideo()) {
      return subject.duration();
    }
    Stream<Time> ends =
        isLabelled()
            ? allTracks().stream().map(each -> each.track().end())
            : allMarks().stream().map(each -> each.marks().end());
    return ends.reduce(Time.ZERO, Time::max);
  }

  /** Whether anybody, or any model, has marked a phase. */
  public boolean isLabelled() {
    return allTracks().stream().anyMatch(each -> !each.track().isEmpty());
  }

  /** Whether any person's work rests on its rubric. A model's draft does not count. */
  public boolean isScored() {
    return !underRubric().isEmpty();
  }

  /** People's work that rests on its rubric: assessments, and marks about its items. */
  public List<Work> underRubric() {
    return Stream.<Work>concat(
            assessments.stream()
                .filter(each -> !each.isBlank() || !each.debrief().self().isBlank()),
            marks.stream()
                .filter(each -> each.marks().namesItems())
                .flatMap(each -> each.byLane().stream())
                .filter(lane -> lane.marks().namesItems()))
        .toList();
  }

  public Reference reference() {
    return Reference.of(this);
  }
}
