package org.preceptor.store.sqlite;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.json.Documents;
import org.preceptor.store.json.EarlierDocuments;

/** A case of a release as it is stored: with no path, and with only the numbers of its versions. */
record FrozenCase(
    Release.Side side,
    CaseId id,
    CaseLabel label,
    int procedureVersion,
    int rubricVersion,
    CaseDetails details,
    boolean synthetic,
    List<Video> videos,
    List<AuthoredTrack> tracks,
    List<Assessment> assessments,
    List<AuthoredMarks> marks,
    Optional<Author> chosenRater) {

  record Video(String fingerprint, Time duration, int frameCount, int width, int height) {
    static Video of(VideoPart part) {
      return new Video(
          part.fingerprint(), part.duration(), part.frameCount(), part.width(), part.height());
    }

    /** A video that the project no longer has reads as one that has gone missing. */
    VideoPart among(Map<String, Path> places) {
      Path path = places.getOrDefault(fingerprint, Path.of(fingerprint));
      return new VideoPart(path, fingerprint, duration, frameCount, width, height);
    }
  }

  /** What a release's cases have in common. */
  record Protocol(SplitRule rule, List<Procedure> procedures, List<Rubric> rubrics) {
    Protocol {
      procedures = procedures.stream().map(Definitions::withBuiltInLanes).toList();
    }

    static Protocol of(SplitRule rule, List<Case> cases) {
      return new Protocol(rule, used(cases, Case::procedure), used(cases, Case::rubric));
    }

    private static <D extends Definition> List<D> used(List<Case> cases, Function<Case, D> of) {
      List<D> used = cases.stream().map(of).distinct().toList();
      if (!used.stream().allMatch(used.get(0)::poolsWith)) {
        throw new IllegalArgumentException("A release's versions must pool with each other");
      }
      return used;
    }
  }

  static FrozenCase of(Release.Member member) {
    CaseWork work = member.work();
    Case subject = work.subject();
    return new FrozenCase(
        member.side(),
        subject.id(),
        subject.label(),
        subject.procedure().version(),
        subject.rubric().version(),
        subject.details(),
        subject.synthetic(),
        subject.parts().stream().map(Video::of).toList(),
        work.tracks(),
        work.assessments().stream().map(Assessment::withoutSelf).toList(),
        work.marks(),
        work.chosenRater());
  }

  /** {@code places} says where each video is now, by its fingerprint. */
  static Release.Member thaw(String document, Protocol protocol, Map<String, Path> places) {
    FrozenCase frozen = Documents.read(document, FrozenCase.class);
    CaseWork work = frozen.thawed(protocol, places);
    for (LaneMarks lane : EarlierDocuments.feedbackIn(document)) {
      work = work.with(lane);
    }
    return new Release.Member(work, frozen.side);
  }

  private CaseWork thawed(Protocol protocol, Map<String, Path> places) {
    Case subject =
        new Case(
            id,
            label,
            numbered(protocol.procedures, procedureVersion),
            numbered(protocol.rubrics, rubricVersion),
            details,
            synthetic,
            videos.stream().map(video -> video.among(places)).toList());
    return new CaseWork(
        subject, tracks, assessments, marks, List.of(), List.of(), List.of(), chosenRater, false);
  }

  private static <D extends Definition> D numbered(List<D> versions, int number) {
    return versions.stream().filter(each -> each.version() == number).findFirst().orElseThrow();
  }
}
