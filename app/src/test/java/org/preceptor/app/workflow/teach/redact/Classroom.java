package org.preceptor.app.workflow.teach.redact;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.video.FrameReader;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** A project to teach from, whose videos show each frame's number. */
public final class Classroom implements AutoCloseable {
  public static final Author.Person RATER = new Author.Person("rater-a");
  public static final String PREPARATION = "Preparation";
  public static final String CALOT = "CalotTriangleDissection";
  public static final String CLIPPING = "ClippingCutting";
  public static final String DISSECTION = "GallbladderDissection";

  /** Covers the bars of the two lowest bits, so that a frame's number is rounded down to a four. */
  public static final Mask LOW_BITS = new Mask(new Spot(0, 0), new Spot(0.25, 0.5));

  public final Project project;
  private final Path folder;

  public Classroom(Path folder) {
    this(
        folder,
        Project.create(
            folder.resolve("project"),
            Definitions.procedure("cholecystectomy"),
            Definitions.rubric("osats")));
  }

  public Classroom(Path folder, Project project) {
    this.folder = folder;
    this.project = project;
  }

  /** Adds a case of so many frames, at 25 a second. */
  public Case add(String label, int frames, Segment... phases) {
    return add(label, NumberedVideos.write(folder.resolve(label + ".mp4"), 0, frames), phases);
  }

  public Case add(String label, Path video, Segment... phases) {
    Store store = project.store();
    Case subject =
        Case.create(
                new CaseLabel(label),
                store.settings().defaultProcedure(),
                store.settings().defaultRubric())
            .withParts(List.of(VideoFile.open(video).asPart()));
    store.cases().save(subject, RATER);
    store.work().save(subject.id(), new AuthoredTrack(RATER, new Track(List.of(phases))));
    return subject;
  }

  public void rate(Case subject, int overall, Comment... comments) {
    project
        .store()
        .work()
        .save(subject.id(), Assessment.blank(RATER).withOverall(Score.of(overall)));
    project.store().work().save(subject.id(), Team.commented(RATER, comments));
  }

  public void redact(Case subject, Redaction redaction) {
    project.store().teaching().save(subject.id(), redaction, RATER);
  }

  public static Segment phase(String id, double start, double end) {
    return new Segment(id, TimeRange.ofSeconds(start, end));
  }

  /** Every frame of a video, at its own size. */
  public static List<BufferedImage> frames(Path video) {
    Recording recording = Recording.open(List.of(video));
    Picture picture = new Picture(recording.size(), Picture.Layout.RGB);
    List<BufferedImage> frames = new ArrayList<>();
    try (FrameReader reader = new FrameReader(recording)) {
      for (int frame = 0; frame < recording.frameCount(); frame++) {
        reader.read(frame, picture);
        frames.add(picture.toImage());
      }
    }
    return frames;
  }

  public static List<Integer> numbersIn(Path video) {
    return frames(video).stream().map(NumberedVideos::numberIn).toList();
  }

  @Override
  public void close() {
    project.close();
  }
}
