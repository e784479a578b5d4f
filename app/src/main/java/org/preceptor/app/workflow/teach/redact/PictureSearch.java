package org.preceptor.app.workflow.teach.redact;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Sampler;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Runs the colour rule and the search for text over a case's video, which is decoded once. */
record PictureSearch(Case subject, Recording video) {
  /** Enough for text to be seen standing still, and for the margins of a stretch outside. */
  private static final Time NEARBY = Time.ofSeconds(4);

  private static final int GLIMPSES = 12;

  Screening everywhere(Monitor monitor) {
    OutOfBody colour = new OutOfBody();
    BurntInText text = new BurntInText(video);
    BiConsumer<Time, byte[]> progress =
        (moment, rgb) ->
            monitor.progress(
                ScreenVideos.ACTIVITY, Math.min(1, moment.seconds() / video.duration().seconds()));
    new Sampler(video)
        .sample(
            List.of(
                new Footage.Viewer(
                    OutOfBody.SAMPLING,
                    timed(OutOfBody.SAMPLING, 0, progress.andThen(colour::see))),
                new Footage.Viewer(text.sampling(), timed(text.sampling(), 0, text::see))));
    return colour.appliesTo(subject.procedure())
        ? Screening.of(subject, Screening.Method.COLOUR, found(text.masks(), colour))
        : Screening.of(
            subject, Screening.Method.NONE, new Redaction(text.masks(), List.of(), List.of()));
  }

  /** What must be hidden at a few moments. It takes seconds, and says nothing of the rest. */
  Redaction at(Collection<Time> moments) {
    OutOfBody colour = new OutOfBody();
    List<Mask> masks = new ArrayList<>();
    for (Time moment : moments) {
      BurntInText text = new BurntInText(video);
      look(moment, OutOfBody.SAMPLING, colour::see);
      look(moment, text.sampling(), text::see);
      masks.addAll(text.masks());
    }
    return glimpse().appliesTo(subject.procedure()) || colour.appliesTo(subject.procedure())
        ? found(masks, colour)
        : new Redaction(masks, List.of(), List.of());
  }

  private OutOfBody glimpse() {
    OutOfBody colour = new OutOfBody();
    Sampling sparse =
        new Sampling(
            GLIMPSES / video.duration().seconds(),
            OutOfBody.SAMPLING.width(),
            OutOfBody.SAMPLING.height());
    new Sampler(video).sample(sparse, timed(sparse, 0, colour::see));
    return colour;
  }

  private void look(Time moment, Sampling sampling, BiConsumer<Time, byte[]> viewer) {
    // A time-lapse needs longer to show as many frames.
    Time reach =
        NEARBY.max(
            new Time(BurntInText.STILL_FOR * video.duration().micros() / video.frameCount()));
    TimeRange range = TimeRange.around(moment, reach, video.duration());
    int first = sampling.rate().sampleAt(range.start().micros());
    int count = sampling.count(range.end().micros()) - first;
    new Sampler(video).window(sampling, first, count, timed(sampling, first, viewer));
  }

  private Redaction found(List<Mask> masks, OutOfBody colour) {
    return new Redaction(masks, List.of(), colour.stretches(video.duration()));
  }

  private static Consumer<byte[]> timed(
      Sampling sampling, int first, BiConsumer<Time, byte[]> viewer) {
    AtomicInteger next = new AtomicInteger(first);
    return rgb -> viewer.accept(new Time(sampling.centreMicros(next.getAndIncrement())), rgb);
  }
}
