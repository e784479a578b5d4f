package org.preceptor.app.workflow.exchange;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.video.Recording;
import org.preceptor.store.api.CaseStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.CaseCatalogue;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.KnownCases;

/**
 * The clock that a case's frame numbers count on: the rate that the user gave, or else the one that
 * the file states, or else its video's own.
 */
final class FrameClocks implements KnownCases, Function<CaseLabel, FrameClock> {
  private final CaseStore cases;
  private final Optional<FrameClock> given;
  private @Nullable CaseCatalogue catalogue;
  private boolean neededRate;

  FrameClocks(CaseStore cases, Optional<Double> fps) {
    this.cases = cases;
    this.given = fps.map(FrameClock::at);
  }

  @Override
  public CaseCatalogue catalogue() {
    if (catalogue == null) {
      catalogue = new CaseCatalogue(cases.all());
    }
    return catalogue;
  }

  @Override
  public Optional<FrameClock> given() {
    neededRate = true;
    return given;
  }

  @Override
  public FrameClock apply(CaseLabel label) {
    return clock(label, Optional.empty());
  }

  @Override
  public FrameClock clock(CaseLabel label, Optional<FrameClock> stated) {
    neededRate = true;
    return given
        .or(() -> stated)
        .or(() -> cases.find(label).filter(Case::hasVideo).map(FrameClocks::of))
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s has no video to take the frame rate from (Cholec80's is 25). Pass --fps."
                        .formatted(label)));
  }

  /** Whether any frame number has had to be placed in time. */
  boolean neededRate() {
    return neededRate;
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
