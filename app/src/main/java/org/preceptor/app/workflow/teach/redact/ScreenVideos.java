package org.preceptor.app.workflow.teach.redact;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.JobFailedException;
import org.preceptor.app.video.Recording;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.api.TeachingStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Screening;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Searches cases' videos for burnt-in text and for views from outside the body. Each is searched
 * once, and the result is kept in the project's database. A search that does not finish keeps
 * nothing, so it cannot pass for one that found nothing.
 */
public final class ScreenVideos {
  /** To be said wherever de-identification is offered or done. */
  public static final String CAUTION =
      "Preceptor cannot tell whether a video is anonymous. Watch all of it before you share it.";

  /** It names no case, since it may be read in blind mode or by a class. */
  static final String ACTIVITY = "Looking for names and views of the theatre";

  private static final Logger LOG = LoggerFactory.getLogger(ScreenVideos.class);

  private final Project project;
  private final TeachingStore store;
  private final Optional<UnusualScenes> encoder;

  /** With the frame encoder, if this computer has it. It reads files. */
  public ScreenVideos(Project project, Home home) {
    this(project, UnusualScenes.ifPresent(project, home));
  }

  ScreenVideos(Project project, Optional<UnusualScenes> encoder) {
    this.project = project;
    this.store = project.store().teaching();
    this.encoder = encoder;
  }

  /** Preceptor draws a synthetic case itself, and the caption that says so must stay. */
  public static boolean concerns(Case subject) {
    return subject.hasVideo() && !subject.synthetic();
  }

  /**
   * Screens those that need it. One whose video cannot be read is passed over, and is refused when
   * its pictures are asked for.
   *
   * @return a sentence for each of those
   */
  public List<String> all(Collection<CaseId> cases, Monitor monitor) {
    List<Case> due =
        cases.stream()
            .distinct()
            .flatMap(id -> project.store().cases().find(id).stream())
            .filter(each -> concerns(each) && store.screening(each).filter(this::isDone).isEmpty())
            .toList();
    List<String> unreadable = new ArrayList<>();
    for (int index = 0; index < due.size(); index++) {
      try {
        one(due.get(index), monitor.share(index, due.size()));
      } catch (BadInputException e) {
        unreadable.add(String.valueOf(e.getMessage()));
      }
    }
    return unreadable;
  }

  Screening one(Case subject, Monitor monitor) {
    double split = encoder.isPresent() ? 0.5 : 1;
    Screening first =
        store.screening(subject).orElseGet(() -> search(subject, monitor.part(0, split)));
    if (isDone(first)) {
      return first;
    }
    try {
      return store.screened(
          subject.id(), encoder.orElseThrow().addTo(first, subject, monitor.part(split, 1)));
    } catch (JobFailedException | BadInputException e) {
      // The result says that it is by colour alone, and the encoder is tried again next time.
      LOG.warn("The frame encoder could not screen a video", e);
      return first;
    }
  }

  private Screening search(Case subject, Monitor monitor) {
    Recording video = new RedactedVideos(project).original(subject);
    return store.screened(subject.id(), new PictureSearch(subject, video).everywhere(monitor));
  }

  private boolean isDone(Screening screening) {
    return encoder.isEmpty() || screening.method() != Screening.Method.COLOUR;
  }
}
