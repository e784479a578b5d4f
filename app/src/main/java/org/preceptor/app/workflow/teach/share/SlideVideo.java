package org.preceptor.app.workflow.teach.share;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Chapter;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.draw.slide.Slide;
import org.preceptor.app.video.FrameReader;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.Splicer;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** An MP4 in the making: slides, painted frame by frame as the projector shows them. */
final class SlideVideo implements AutoCloseable {
  /** How long a title, or a frame that has been drawn on, stays. */
  private static final Time PAUSE = Time.ofSeconds(3);

  /** Lays one frame out. */
  interface Layout {
    Slide of(ClipSlide.Frame frame, Box bounds);
  }

  private final Splicer splicer;
  private final SlideCanvas canvas;
  private final boolean withDrawings;

  SlideVideo(Path file, Size size, int usualRate, ShareOptions sharing) {
    canvas = new SlideCanvas(size);
    withDrawings = sharing.overlays().contains(Overlay.DRAWINGS);
    splicer = new Splicer(file, size, usualRate, sharing.sound());
  }

  void addTitle(String words) {
    canvas.paintTitle(words);
    splicer.hold(canvas.image, PAUSE);
  }

  /** Adds every frame of a clip that is not cut, of which there must be one. */
  Chapter add(StagedClip staged, Layout layout, Monitor monitor) {
    Recording video = staged.video();
    int[] frames = video.framesIn(staged.clip().range()).toArray();
    Time start = splicer.length();
    List<Segment> phases = new ArrayList<>();
    try (FrameReader reader = new FrameReader(video)) {
      for (int index = 0; index < frames.length; index++) {
        monitor.progress("Writing the video", (double) index / frames.length);
        Time from = splicer.length();
        ClipSlide.Frame shown =
            staged.frameAt(video.startOf(frames[index]).max(staged.clip().range().start()));
        canvas.paint(layout.of(shown, canvas.bounds), reader, frames[index]);
        splicer.add(canvas.image, video, frames[index]);
        if (withDrawings && !shown.hidden() && !shown.strokes().isEmpty()) {
          splicer.hold(canvas.image, PAUSE);
        }
        staged
            .exhibit()
            .track()
            .at(shown.moment())
            .ifPresent(
                now -> phases.add(new Segment(now.phase(), new TimeRange(from, splicer.length()))));
      }
    }
    Pseudonyms names = staged.names();
    return new Chapter(
        names.within(staged.clip().title()),
        names.within(staged.clip().notes()),
        staged.exhibit(),
        new TimeRange(start, splicer.length()),
        Track.joining(phases));
  }

  /** Completes the file. */
  void finish() {
    splicer.finish();
  }

  @Override
  public void close() {
    splicer.close();
  }
}
