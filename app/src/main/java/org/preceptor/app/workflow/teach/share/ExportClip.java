package org.preceptor.app.workflow.teach.share;

import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.Splicer;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.teaching.Clip;

/** Writes a stretch of a case as an MP4 of the video's own size and frame times. */
public record ExportClip(Project project, ShareOptions sharing) {
  /**
   * The frames are those that show at any time in the clip's range.
   *
   * @throws BadInputException if the video cannot be opened, or all of the clip is cut
   */
  public void write(Clip clip, Destination file, Monitor monitor) {
    file.ending("A clip", ".mp4");
    StagedClip staged = new Staging(project, sharing.namesIn(project)).stage(clip, monitor);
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
}
