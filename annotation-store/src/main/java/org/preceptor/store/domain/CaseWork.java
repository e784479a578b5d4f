package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/**
 * A case and all the current work on it.
 *
 * @param tracks people's and the generator's, in the order in which their authors began
 * @param assessments in the order in which their raters began
 * @param phaseRuns the latest run of each phase model, newest first
 * @param reports the latest draft of each report model, newest first
 * @param chosenRater whose work was chosen as the {@link Reference}
 */
public record CaseWork(
    Case subject,
    List<AuthoredTrack> tracks,
    List<Assessment> assessments,
    List<PhaseRun> phaseRuns,
    List<DraftReport> reports,
    Optional<Author> chosenRater) {
  public CaseWork {
    tracks = List.copyOf(tracks);
    assessments = List.copyOf(assessments);
    phaseRuns = List.copyOf(phaseRuns);
    reports = List.copyOf(reports);
  }

  /** People's and the generator's tracks, then the models'. */
  public List<AuthoredTrack> allTracks() {
    return Stream.concat(
            tracks.stream(),
            phaseRuns.stream().map(run -> new AuthoredTrack(run.model(), run.track())))
        .toList();
  }

  /** The tracks and then the assessments, without any model's. */
  public List<Work> byPeople() {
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

  public Optional<DraftReport> latestReport() {
    return reports.stream().findFirst();
  }

  /** With this track or assessment in place of its author's. */
  public CaseWork with(Work work) {
    return new CaseWork(
        subject,
        work instanceof AuthoredTrack track ? replacing(tracks, track) : tracks,
        work instanceof Assessment assessment ? replacing(assessments, assessment) : assessments,
        phaseRuns,
        reports,
        chosenRater);
  }

  private static <W extends Work> List<W> replacing(List<W> all, W work) {
    return Stream.concat(
            all.stream().filter(each -> !each.author().is(work.author())), Stream.of(work))
        .toList();
  }

  /** The same without any model's scores or draft, for a rater who is not to see them yet. */
  public CaseWork withoutDrafts() {
    return new CaseWork(subject, tracks, assessments, phaseRuns, List.of(), chosenRater);
  }

  /**
   * Without the work that began from a model's output: phases adopted from one, assessments scored
   * after seeing one, and narratives taken from a draft.
   */
  public CaseWork unassisted() {
    return new CaseWork(
        subject,
        tracks.stream().filter(each -> each.begunFrom().isEmpty()).toList(),
        assessments.stream()
            .filter(each -> !each.sawModelOutput())
            .map(Assessment::inOwnWords)
            .toList(),
        phaseRuns,
        reports,
        chosenRater);
  }

  /** The video's length or, for a case without video, how far its tracks reach. */
  public Time duration() {
    return subject.hasVideo()
        ? subject.duration()
        : allTracks().stream().map(each -> each.track().end()).reduce(Time.ZERO, Time::max);
  }

  /** Whether anybody, or any model, has marked a phase. */
  public boolean isLabelled() {
    return allTracks().stream().anyMatch(each -> !each.track().isEmpty());
  }

  /** Whether anybody, or any model, has begun to assess it. */
  public boolean isScored() {
    return !reports.isEmpty() || assessments.stream().anyMatch(each -> !each.isBlank());
  }

  public Reference reference() {
    return Reference.of(this);
  }
}
