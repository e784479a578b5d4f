package org.preceptor.app.workflow.teach.redact;

import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Finds writing that stands still in a video, and covers it for as long as it shows. It reads
 * nothing, so a maker's name is covered like a patient's.
 */
final class BurntInText {
  static final double PICTURES_A_SECOND = 2.5;
  private static final Size LARGEST = new Size(960, 540);

  /** Living tissue does not stay on the same pixels for this many pictures. */
  static final int STILL_FOR = 5;

  /** Writing fades in and out, and is lost from sight in front of something of its own colour. */
  private static final Time MARGIN = Time.ofSeconds(10);

  private static final Time LONGEST_GAP = Time.ofSeconds(120);

  /** In heights of the line: room for initials and for the running digits of a clock. */
  private static final double BESIDE = 4;

  /** Likewise, for capitals, accents and tails, which cross too few strokes to be found. */
  private static final double ABOVE_AND_BELOW = 0.8;

  private record Sighting(Rectangle place, TimeRange time) {
    Sighting with(Sighting other) {
      return new Sighting(
          place.union(other.place),
          new TimeRange(time.start().min(other.time.start()), time.end().max(other.time.end())));
    }
  }

  private final Recording video;
  private final Size size;
  private final int stillFor;
  private final StillEdges edges;
  private final Deque<Integer> latestFrames = new ArrayDeque<>();
  private final List<Sighting> sightings = new ArrayList<>();

  BurntInText(Recording video) {
    this.video = video;
    size = video.size().shrunkToFit(LARGEST);
    int pictures = (int) (video.duration().seconds() * PICTURES_A_SECOND);
    stillFor = Math.max(1, Math.min(STILL_FOR, Math.min(pictures, video.frameCount())));
    edges = new StillEdges(size, stillFor);
  }

  Sampling sampling() {
    return new Sampling(PICTURES_A_SECOND, size.width(), size.height());
  }

  /** Takes the pictures in order. */
  void see(Time moment, byte[] rgb) {
    int frame = video.frameAt(moment);
    // In a time-lapse, one frame is sampled several times, and all of it would seem to be still.
    if (!latestFrames.isEmpty() && latestFrames.getLast() == frame) {
      return;
    }
    latestFrames.addLast(frame);
    if (latestFrames.size() > stillFor) {
      latestFrames.removeFirst();
    }
    TimeRange time =
        new TimeRange(video.startOf(latestFrames.getFirst()), video.rangeOf(frame).end());
    for (TextLines.Line line : TextLines.in(edges.after(rgb), size)) {
      if (edges.outlastedMotion() || line.looksPrinted()) {
        Rectangle place = new Rectangle(line.box());
        place.grow((int) (BESIDE * place.height), (int) Math.ceil(ABOVE_AND_BELOW * place.height));
        add(new Sighting(place, time));
      }
    }
  }

  /** In the order in which they appear, and then from the top. */
  List<Mask> masks() {
    return sightings.stream()
        .sorted(
            Comparator.comparing((Sighting each) -> each.time.start())
                .thenComparingInt(each -> each.place.y))
        .map(this::mask)
        .toList();
  }

  private void add(Sighting latest) {
    List<Sighting> same =
        sightings.stream()
            .filter(each -> each.place.intersects(latest.place))
            .filter(each -> each.time.end().plus(LONGEST_GAP).isAfter(latest.time.start()))
            .toList();
    sightings.removeAll(same);
    sightings.add(same.stream().reduce(latest, Sighting::with));
  }

  private Mask mask(Sighting text) {
    return new Mask(
        spot(text.place.getMinX(), text.place.getMinY()),
        spot(text.place.getMaxX(), text.place.getMaxY()),
        Optional.of(text.time.widened(MARGIN, video.duration())));
  }

  private Spot spot(double x, double y) {
    return Spot.nearest(x / size.width(), y / size.height());
  }
}
