package org.preceptor.app.workflow.teach.share;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.preceptor.app.draw.paint.PngPainter;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Chapter;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.draw.slide.Slide;
import org.preceptor.app.video.FrameReader;
import org.preceptor.app.video.Picture;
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
  private final Box bounds;
  private final BufferedImage canvas;
  private final boolean withDrawings;
  private Picture picture = new Picture(new Size(1, 1), Picture.Layout.BGRA);

  SlideVideo(Path file, Size size, int usualRate, ShareOptions sharing) {
    bounds = new Box(0, 0, size.width(), size.height());
    canvas = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
    withDrawings = sharing.overlays().contains(Overlay.DRAWINGS);
    splicer = new Splicer(file, size, usualRate, sharing.sound());
  }

  void addTitle(String words) {
    clear();
    PngPainter.paintOn(canvas, Slide.saying(words, bounds).shapes());
    splicer.hold(canvas, PAUSE);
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
        paint(layout.of(shown, bounds), reader, frames[index]);
        splicer.add(canvas, video, frames[index]);
        if (withDrawings && !shown.hidden() && !shown.strokes().isEmpty()) {
          splicer.hold(canvas, PAUSE);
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

  private void paint(Slide slide, FrameReader reader, int frame) {
    Box place = slide.pictures().get(0);
    Size size = new Size((int) place.width(), (int) place.height());
    if (!picture.size().equals(size)) {
      picture = new Picture(size, Picture.Layout.BGRA);
    }
    reader.read(frame, picture);
    clear();
    Graphics2D graphics = canvas.createGraphics();
    graphics.drawImage(picture.toImage(), (int) place.x(), (int) place.y(), null);
    graphics.dispose();
    PngPainter.paintOn(canvas, slide.shapes());
  }

  private void clear() {
    Arrays.fill(((DataBufferInt) canvas.getRaster().getDataBuffer()).getData(), 0);
  }

  @Override
  public void close() {
    splicer.close();
  }
}
