package org.preceptor.app.workflow.teach.redact;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.video.FrameReader;
import org.preceptor.app.video.IndexCache;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.Splicer;
import org.preceptor.app.video.Stills;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.api.TeachingStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.Time;

/** The way to a case's video for all that other people will see. */
public final class RedactedVideos {
  private final Project project;
  private final IndexCache indexes;
  private final TeachingStore store;

  public RedactedVideos(Project project) {
    this.project = project;
    indexes = new IndexCache(project.cache());
    store = project.store().teaching();
  }

  /**
   * The case's video under its masks, cuts and blanks, and under those of its screening. A video
   * that has not been screened is, first, by the rules that need no encoder.
   *
   * @throws BadInputException if it has none, or a file is missing or is not the one that was added
   */
  public Recording open(Case subject, Monitor monitor) {
    return original(subject).under(hidden(subject, monitor));
  }

  /** All that {@link #open} hides. */
  public Redaction hidden(Case subject, Monitor monitor) {
    if (ScreenVideos.concerns(subject)) {
      new ScreenVideos(project, Optional.empty()).one(subject, monitor);
    }
    return hiddenSoFar(subject);
  }

  /** As {@link #open} but with no wait for screening, so it is for the user's own eyes only. */
  public Recording preview(Case subject) {
    return original(subject).under(hiddenSoFar(subject));
  }

  /**
   * JPEG files of the frames at some moments, masked, and none for a moment that is hidden. If the
   * video has not been screened, only the seconds around each are, so that nobody waits for the
   * rest.
   *
   * @throws BadInputException as {@link #open} does
   */
  public Map<Time, byte[]> stills(Case subject, Collection<Time> moments) {
    Recording video = original(subject);
    Redaction nearby =
        isUnscreened(subject) ? new PictureSearch(subject, video).at(moments) : Redaction.NONE;
    return Stills.jpegs(video.under(hiddenSoFar(subject).plus(nearby)), moments);
  }

  public boolean isUnscreened(Case subject) {
    return ScreenVideos.concerns(subject) && store.screening(subject).isEmpty();
  }

  /** What people have hidden, and what any screening has. */
  public Redaction hiddenSoFar(Case subject) {
    return store
        .redaction(subject.id())
        .plus(store.screening(subject).map(Screening::hidden).orElse(Redaction.NONE));
  }

  Recording original(Case subject) {
    if (!subject.hasVideo()) {
      throw new BadInputException("The case " + subject.label() + " has no video.");
    }
    return new Recording(subject.parts().stream().map(this::open).toList());
  }

  /**
   * Writes all of a case into a folder as MP4, with its masks and no sound or metadata. Cuts are
   * black, like blanks, so that every frame keeps its time and labels made on the copy fit the
   * case.
   *
   * @return the files in order: a new one starts wherever the picture's size changes
   */
  public List<Path> copy(Case subject, Path folder, Monitor monitor) {
    Recording video = open(subject, monitor.part(0, 0));
    List<Path> files = new ArrayList<>();
    try (FrameReader reader = new FrameReader(video)) {
      int frame = 0;
      while (frame < video.frameCount()) {
        Size size = video.sizeOf(frame);
        Picture picture = new Picture(Splicer.encodable(size), Picture.Layout.BGRA);
        Path file = folder.resolve(subject.id() + "-" + files.size() + ".mp4");
        try (Splicer copy = new Splicer(file, picture.size(), video.usualRate(), false)) {
          for (; frame < video.frameCount() && video.sizeOf(frame).equals(size); frame++) {
            monitor.progress(
                "De-identifying " + subject.label(), (double) frame / video.frameCount());
            reader.read(frame, picture);
            copy.add(picture.toImage(), video, frame);
          }
          copy.finish();
        }
        files.add(file);
      }
    }
    return files;
  }

  /**
   * Recorders reuse names, and masks that were placed on one patient's video do not fit another's.
   */
  private VideoFile open(VideoPart part) {
    VideoFile file = indexes.open(part.path());
    if (!file.fingerprint().equals(part.fingerprint())) {
      throw new BadInputException(part.path() + " is no longer the video that was added.");
    }
    return file;
  }
}
