package org.preceptor.app.workflow.teach.share;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Chapter;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.draw.slide.DeidentifiedCase;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.draw.slide.PairSlide;
import org.preceptor.app.draw.slide.QuizCard;
import org.preceptor.app.draw.slide.Slide;
import org.preceptor.app.draw.slide.TextSlide;
import org.preceptor.app.video.FrameReader;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.Splicer;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.app.workflow.teach.StagedPair;
import org.preceptor.app.workflow.teach.StagedSlide;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** An MP4 in the making: slides, painted frame by frame as the projector shows them. */
final class SlideVideo implements AutoCloseable {
  /** How long a title, or a frame that has been drawn on, stays. */
  private static final Time PAUSE = Time.ofSeconds(3);

  /** How long a question stays, and then its answer. */
  private static final Time THINKING = Time.ofSeconds(5);

  private static final Time PAIR_FRAME = Time.ofSeconds(0.04);

  /** What becomes of a clip's questions. */
  enum Questions {
    /** They are only listed in its chapter, for a page to ask. */
    LISTED,
    /** The video holds each, and then its answer. */
    SHOWN
  }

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
    canvas.paint(Slide.saying(words, canvas.bounds), List.of());
    splicer.hold(canvas.image, PAUSE);
  }

  Chapter add(StagedSlide staged) {
    Time start = splicer.length();
    TextSlide shown = staged.shown();
    canvas.paint(
        shown.layOut(canvas.bounds), staged.picture().map(Picture::toImage).stream().toList());
    splicer.hold(canvas.image, staged.length());
    return chapter(staged.slide(), staged.names(), shown.text(), List.of(), start);
  }

  /** Adds a pair, in silence. Neither side may be wholly cut. */
  Chapter add(StagedPair staged, Set<Overlay> overlays, Monitor monitor) {
    Time start = splicer.length();
    Time length = staged.length();
    PairSlide slide = staged.slide(overlays);
    Deque<Time> stops = new ArrayDeque<>(withDrawings ? staged.drawnMoments() : List.of());
    try (FrameReader left = new FrameReader(staged.sides().get(0).video());
        FrameReader right = new FrameReader(staged.sides().get(1).video())) {
      for (Time clock = Time.ZERO; clock.isBefore(length); clock = clock.plus(PAIR_FRAME)) {
        monitor.progress("Writing the video", clock.seconds() / length.seconds());
        paint(staged, slide, List.of(left, right), clock);
        splicer.hold(canvas.image, PAIR_FRAME);
        while (!stops.isEmpty() && stops.element().isBefore(clock.plus(PAIR_FRAME))) {
          paint(staged, slide, List.of(left, right), stops.remove());
          splicer.hold(canvas.image, PAUSE);
        }
      }
    }
    return chapter(
        staged.pair(),
        staged.names(),
        "",
        staged.sides().stream().map(StagedClip::exhibit).toList(),
        start);
  }

  private void paint(StagedPair staged, PairSlide pair, List<FrameReader> readers, Time clock) {
    List<ClipSlide.Frame> frames = staged.framesAt(clock);
    Slide slide = pair.layOut(frames, canvas.bounds);
    canvas.paint(
        slide,
        IntStream.range(0, readers.size())
            .mapToObj(
                side ->
                    canvas.read(
                        slide.pictures().get(side),
                        readers.get(side),
                        staged.sides().get(side).video().frameAt(frames.get(side).moment())))
            .toList());
  }

  private Chapter chapter(
      LessonItem item, Pseudonyms names, String text, List<DeidentifiedCase> exhibits, Time start) {
    return new Chapter(
        names.within(item.heading()),
        text,
        names.within(item.notes()),
        exhibits,
        new TimeRange(start, splicer.length()),
        Track.EMPTY,
        List.of());
  }

  Chapter add(StagedClip staged, Layout layout, Monitor monitor) {
    return add(staged, layout, Questions.LISTED, monitor);
  }

  /** Adds every frame of a clip that is not cut, of which there must be one. */
  Chapter add(StagedClip staged, Layout layout, Questions questions, Monitor monitor) {
    Map<Integer, List<Question>> due =
        staged.quiz(false).stream()
            .collect(Collectors.groupingBy(each -> staged.video().frameAt(each.moment())));
    List<Chapter.Asked> asked = new ArrayList<>();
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
        for (Question question : due.getOrDefault(frames[index], List.of())) {
          QuizCard card = staged.card(question);
          // The middle of the frame, since a browser may round its start down to the one before.
          Time middle = from.plus(new Time(video.rangeOf(frames[index]).length().micros() / 2));
          asked.add(new Chapter.Asked(middle, card.asked(), card.answerIn(staged.exhibit())));
          if (questions == Questions.SHOWN) {
            ClipSlide bare = staged.slide(withDrawings ? Set.of(Overlay.DRAWINGS) : Set.of());
            for (QuizCard side : List.of(card, card.showingAnswer(true))) {
              canvas.paint(bare.layOut(shown, side, canvas.bounds), reader, frames[index]);
              splicer.hold(canvas.image, THINKING);
            }
          }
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
        names.within(staged.clip().heading()),
        "",
        names.within(staged.clip().notes()),
        List.of(staged.exhibit()),
        new TimeRange(start, splicer.length()),
        Track.joining(phases),
        asked);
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
