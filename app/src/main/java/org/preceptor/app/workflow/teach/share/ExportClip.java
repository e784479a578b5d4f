package org.preceptor.app.workflow.teach.share;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.video.FrameReader;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.Splicer;
import org.preceptor.app.video.Stills;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.Time;

/**
 * Writes a stretch of a case as an MP4 of the video's own size and frame times, or its first frame
 * as a PNG.
 *
 * @param drawn strokes to show besides the lessons' own, such as those of comments
 */
public record ExportClip(Project project, ShareOptions sharing, List<Stroke> drawn) {
  public ExportClip(Project project, ShareOptions sharing) {
    this(project, sharing, List.of());
  }

  /**
   * The frames are those that show at any time in the clip's range.
   *
   * @throws BadInputException if the video cannot be opened, or all of the clip is cut
   */
  public void write(Clip clip, Destination file, Monitor monitor) {
    file.ending("A clip", ".mp4");
    StagedClip staged = stage(clip, monitor);
    if (staged.played().isEmpty()) {
      throw new BadInputException(
          "All of "
              + clip.range().clock()
              + " is cut from the case, so there is nothing to export.");
    }
    Recording video = staged.video();
    Size size = Splicer.encodable(video.sizeOf(video.frameAt(clip.range().start())));
    file.make(
        draft -> {
          try (SlideVideo film = new SlideVideo(draft, size, video.usualRate(), sharing)) {
            film.add(staged, staged.slide(sharing.overlays())::layOver, monitor);
            film.finish();
          }
        });
  }

  /**
   * Writes the frame on which the clip starts.
   *
   * @throws BadInputException if the video cannot be opened, or that frame is cut or blanked
   */
  public void writeStill(Clip clip, Destination file, Monitor monitor) {
    file.ending("A still", ".png");
    StagedClip staged = stage(clip, monitor);
    Time moment = clip.range().start();
    ClipSlide.Frame shown = staged.frameAt(moment);
    if (shown.hidden()) {
      throw new BadInputException(
          "The frame at " + moment.clock() + " is cut or blanked, so there is nothing to export.");
    }
    int frame = staged.video().frameAt(moment);
    SlideCanvas canvas = new SlideCanvas(staged.video().sizeOf(frame));
    try (FrameReader reader = new FrameReader(staged.video())) {
      canvas.paint(staged.slide(sharing.overlays()).layOver(shown, canvas.bounds), reader, frame);
    }
    file.make(draft -> Files.write(draft, Stills.png(canvas.image)));
  }

  private StagedClip stage(Clip clip, Monitor monitor) {
    StagedClip staged = new Staging(project, sharing.namesIn(project)).stage(clip, monitor);
    return staged.withSketchbook(
        new Sketchbook(
            Stream.concat(staged.sketchbook().strokes().stream(), drawn.stream()).toList()));
  }
}
