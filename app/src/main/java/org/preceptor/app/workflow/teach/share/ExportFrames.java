package org.preceptor.app.workflow.teach.share;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.app.video.FrameReader;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Stills;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.store.domain.BadInputException;

/** Saves frames of a video file as pictures. */
public final class ExportFrames {
  private ExportFrames() {}

  /**
   * Writes {@code N.png} for each frame, seeking them in the order given, and returns the files.
   */
  public static List<Path> write(VideoFile video, List<Integer> frames, Destination folder) {
    for (int frame : frames) {
      if (frame < 0 || frame >= video.frameCount()) {
        throw new BadInputException(
            "%s has frames 0 to %s, so there is no frame %s. Nothing was written."
                .formatted(video.path(), video.frameCount() - 1, frame));
      }
    }
    try (FrameReader reader = new FrameReader(new Recording(List.of(video)))) {
      Map<String, Destination.Maker> pictures = new LinkedHashMap<>();
      for (int frame : frames) {
        pictures.put(
            name(frame), draft -> Files.write(draft, Stills.png(reader, frame, video.size())));
      }
      folder.makeEach(pictures);
    }
    return frames.stream().map(frame -> folder.path().resolve(name(frame))).toList();
  }

  private static String name(int frame) {
    return frame + ".png";
  }
}
