package org.preceptor.store.domain;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

  /** People's and the generator's marks, then the models'. */
  public List<AuthoredMarks> allMarks() {
    return Stream.concat(marks.stream(), modelMarks.stream()).toList();
  }

  /** People's and the generator's marks, then those of the phase model that ran last. */
  public List<AuthoredMarks> currentMarks() {
    return Stream.concat(
            marks.stream(),
            latestPhaseRun()
                .map(run -> new AuthoredMarks(run.model(), marksBy(run.model())))
                .stream())
        .toList();
  }

  /** Any author's marks, which are empty if they have none. */
  public MarkSet marksBy(Author author) {
    return allMarks().stream()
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
    return Stream.concat(ratings().stream(), marks.stream()).toList();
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

  public Optional<DraftReport> latestReport() {
    return reports.stream().findFirst();
  }

  /** With this work of a person's in place of its author's. */
  public CaseWork with(Work work) {
    return new CaseWork(
        subject,
        work instanceof AuthoredTrack track ? replacing(tracks, track) : tracks,
        work instanceof Assessment assessment ? replacing(assessments, assessment) : assessments,
        work instanceof AuthoredMarks marked ? replacing(marks, marked) : marks,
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
   * Without the work that began from a model's output: phases adopted from one, assessments scored
   * after seeing one, and narratives taken from a draft.
   */
  public CaseWork unassisted() {
    return withRatings(
        tracks.stream().filter(each -> each.begunFrom().isEmpty()).toList(),
        assessments.stream()
            .filter(each -> !each.sawModelOutput())
            .map(Assessment::inOwnWords)
            .toList());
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

  /** Whether anybody has begun to assess it. A model's draft does not count. */
  public boolean isScored() {
    return assessments.stream().anyMatch(each -> !each.isBlank());
  }

  public Reference reference() {
    return Reference.of(this);
  }
}
