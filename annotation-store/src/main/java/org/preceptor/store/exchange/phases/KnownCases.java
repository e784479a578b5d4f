package org.preceptor.store.exchange.phases;

import java.util.Optional;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.exchange.CaseCatalogue;
import org.preceptor.store.exchange.FrameClock;

/** What a project knows that a file of phases may leave unsaid. */
public interface KnownCases {
  /** Its cases, by their names. */
  default CaseCatalogue catalogue() {
    return CaseCatalogue.EMPTY;
  }

  /** The rate that the user has given for all frame numbers. */
  Optional<FrameClock> given();

  /**
   * The clock that a case's frame numbers count on.
   *
   * @param stated the file's own, if it has one
   * @throws BadInputException if nothing says what their rate is
   */
  FrameClock clock(CaseLabel label, Optional<FrameClock> stated);

  /** No cases, and the one clock for all frame numbers. */
  static KnownCases none(FrameClock clock) {
    return new KnownCases() {
      @Override
      public Optional<FrameClock> given() {
        return Optional.of(clock);
      }

      @Override
      public FrameClock clock(CaseLabel label, Optional<FrameClock> stated) {
        return clock;
      }
    };
  }
}
