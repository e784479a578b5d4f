package org.preceptor.app.workflow.exchange;

import java.util.Optional;
import java.util.function.Function;
import org.preceptor.app.video.Recording;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseStore;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.exchange.FrameClock;

/**
 * The clock that a case's frame numbers count on: the rate that the user gave, or its video's own.
 */
final class FrameClocks implements Function<CaseLabel, FrameClock> {
  private final CaseStore cases;
  private final Optional<FrameClock> given;

  FrameClocks(CaseStore cases, Optional<Double> fps) {
    this.cases = cases;
    this.given = fps.map(FrameClock::at);
  }

  @Override
  public FrameClock apply(CaseLabel label) {
    return given
        .or(() -> cases.find(label).filter(Case::hasVideo).map(FrameClocks::of))
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s has no video to take the frame rate from. Pass --fps (Cholec80's is 25)."
                        .formatted(label)));
  }

  /** Frames' real times, since time is not frame / rate when the rate varies. */
  private static FrameClock of(Case subject) {
    Recording video = Recording.open(subject.parts().stream().map(VideoPart::path).toList());
    double meanStep = video.duration().seconds() / video.frameCount();
    return frame ->
        frame < video.frameCount()
            ? video.startOf((int) frame)
            : video.duration().plus(Time.ofSeconds((frame - video.frameCount()) * meanStep));
  }
}
