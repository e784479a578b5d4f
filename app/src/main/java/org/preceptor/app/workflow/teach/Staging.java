package org.preceptor.app.workflow.teach;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.preceptor.app.draw.slide.DeidentifiedCase;
import org.preceptor.app.video.Recording;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.api.Store;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Gets cases ready for an audience: under their pseudonyms, masks and cuts. */
public final class Staging {
  private final Store store;
  private final RedactedVideos videos;
  private final SlidePictures pictures;
  private final Pseudonyms names;

  public Staging(Project project, Pseudonyms names) {
    this.store = project.store();
    this.videos = new RedactedVideos(project);
    this.pictures = new SlidePictures(project);
    this.names = names;
  }

  /** Every case, with the models' work only where no person has marked its phases. */
  public static List<CaseWork> withPhases(Project project) {
    WorkStore work = project.store().work();
    Set<CaseId> analysed = work.analysed();
    return work.byPeople().stream()
        .map(
            each ->
                each.reference().track().isEmpty() && analysed.contains(each.subject().id())
                    ? work.on(each.subject().id())
                    : each)
        .toList();
  }

  /** The reference's phases or, if it has none, the latest model's. */
  static Track phasesOf(CaseWork work) {
    Track reference = work.reference().track();
    // Confidences are left out: a ribbon for a room has no place for them.
    return reference.isEmpty()
        ? work.latestPhaseRun()
            .flatMap(
                run ->
                    TimeRange.between(Time.ZERO, run.track().end())
                        .map(all -> Track.EMPTY.adopt(run.track(), all)))
            .orElse(Track.EMPTY)
        : reference;
  }

  public DeidentifiedCase exhibit(CaseWork work) {
    Case subject = work.subject();
    // A model may be named after the person who trained it.
    Optional<PhaseRun> run =
        work.explainedRun()
            .map(
                each ->
                    new PhaseRun(
                        new Author.Model(names.within(each.model().name())),
                        each.track(),
                        each.attention()));
    Optional<String> draftBy =
        run.filter(any -> work.reference().track().isEmpty()).map(each -> each.model().name());
    return new DeidentifiedCase(
        names.nameOf(subject),
        subject.synthetic(),
        subject.procedure(),
        work.duration(),
        phasesOf(work),
        draftBy,
        run);
  }

  /**
   * Opens a clip's video for an audience, having screened it if that is still to do.
   *
   * @throws BadInputException if that cannot be done
   */
  public StagedClip stage(Clip clip, Monitor monitor) {
    return staged(clip, subject -> videos.open(subject, monitor));
  }

  /** The same for any step of a lesson, and so for both videos of a pair. */
  public StagedItem stageItem(LessonItem item, Monitor monitor) {
    return stagedItem(item, clip -> stage(clip, monitor));
  }

  /** As {@link RedactedVideos#preview}. */
  public StagedItem preview(LessonItem item) {
    return stagedItem(item, clip -> staged(clip, videos::preview));
  }

  private StagedItem stagedItem(LessonItem item, Function<Clip, StagedClip> stager) {
    if (item instanceof LessonSlide slide) {
      return new StagedSlide(slide, names, slide.picture().map(pictures::read));
    }
    List<StagedClip> clips = item.clips().stream().map(stager).toList();
    return item instanceof ClipPair pair ? new StagedPair(pair, names, clips) : clips.get(0);
  }

  private StagedClip staged(Clip clip, Function<Case, Recording> video) {
    CaseWork work = store.work().on(clip.subject());
    return new StagedClip(
        clip,
        names,
        exhibit(work),
        video.apply(work.subject()),
        store.teaching().sketchbook(clip.subject()));
  }

  /**
   * Pairs two cases' phases.
   *
   * @throws BadInputException if one has none, or they are of different procedures
   */
  public CaseComparison compare(CaseId left, CaseId right) {
    List<CaseWork> both = List.of(store.work().on(left), store.work().on(right));
    for (CaseWork work : both) {
      if (phasesOf(work).isEmpty()) {
        throw new BadInputException(
            work.subject().label() + " has no phases to compare. Mark them, or analyse the case.");
      }
    }
    if (both.stream().map(work -> work.subject().procedure().id()).distinct().count() > 1) {
      throw new BadInputException(
          "%s and %s are of different procedures, so their phases cannot be paired."
              .formatted(both.get(0).subject().label(), both.get(1).subject().label()));
    }
    return new CaseComparison(exhibit(both.get(0)), exhibit(both.get(1)));
  }
}
