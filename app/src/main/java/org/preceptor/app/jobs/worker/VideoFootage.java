package org.preceptor.app.jobs.worker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Sampler;
import org.preceptor.app.video.VideoFile;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;

/**
 * A case's video as a model sees it. Opening a file may mean reading all of it, so that waits until
 * a picture is wanted: training on cached features opens nothing.
 */
final class VideoFootage implements Footage {
  private final CaseVideo video;
  private final Function<Path, VideoFile> opener;
  private final Cancellation cancellation;
  private @Nullable Recording recording;

  VideoFootage(CaseVideo video, Function<Path, VideoFile> opener, Cancellation cancellation) {
    this.opener = opener;
    this.video = video;
    this.cancellation = cancellation;
  }

  @Override
  public String fingerprint() {
    return video.fingerprint();
  }

  @Override
  public long durationMicros() {
    return video.durationMicros();
  }

  @Override
  public void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
    window(
        Excerpt.without(List.of(), new Time(durationMicros())), sampling, first, count, pictures);
  }

  @Override
  public void sample(List<Viewer> viewers) {
    new Sampler(recording())
        .sample(
            viewers.stream()
                .map(each -> new Viewer(each.sampling(), cancellable(each.pictures())))
                .toList());
  }

  boolean hasTakeovers() {
    return !video.takeovers().isEmpty();
  }

  /** The video with the supervisor's takeovers cut out. */
  Footage traineesPart() {
    return hasTakeovers() ? new ExcerptFootage(this, video.traineesPart()) : this;
  }

  void window(Excerpt excerpt, Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
    new Sampler(recording()).window(excerpt, sampling, first, count, cancellable(pictures));
  }

  private Consumer<byte[]> cancellable(Consumer<byte[]> pictures) {
    return picture -> {
      cancellation.check();
      pictures.accept(picture);
    };
  }

  /** Moves each boundary to the nearest start of a frame, dropping segments that hold no frame. */
  PhaseFindings snapped(PhaseFindings findings) {
    List<PredictedSegment> snapped = new ArrayList<>();
    for (PredictedSegment each : findings.segments()) {
      long start = nearestFrameEdge(each.startMicros());
      long end = nearestFrameEdge(each.endMicros());
      if (start < end) {
        snapped.add(
            new PredictedSegment(
                each.phase(),
                start,
                end,
                each.confidence(),
                each.phases(),
                each.transitions(),
                each.units()));
      }
    }
    return new PhaseFindings(
        snapped,
        findings.warnings(),
        findings.sightings(),
        findings.evidence().map(evidence -> evidence.withEdges(this::nearestFrameEdge)));
  }

  private long nearestFrameEdge(long micros) {
    int frame = recording().frameAt(new Time(micros));
    long before = recording().startOf(frame).micros();
    long after = recording().endOf(frame).micros();
    return micros - before <= after - micros ? before : after;
  }

  private synchronized Recording recording() {
    if (recording == null) {
      recording = new Recording(video.parts().stream().map(this::open).toList());
    }
    return recording;
  }

  private VideoFile open(VideoPart part) {
    cancellation.check();
    VideoFile file = opener.apply(part.path());
    if (!file.fingerprint().equals(part.fingerprint())) {
      throw new BadInputException(
          "%s is no longer the video that was added as %s. Put the original back, or add this one as a new case."
              .formatted(part.path(), video.caseId()));
    }
    return file;
  }
}
