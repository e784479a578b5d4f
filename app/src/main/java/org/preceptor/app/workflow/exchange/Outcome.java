package org.preceptor.app.workflow.exchange;

import java.util.Optional;
import java.util.function.Supplier;
import org.preceptor.store.domain.Ambiguity;
import org.preceptor.store.domain.AmbiguityException;
import org.preceptor.store.domain.BadInputException;

/** What an import would come to. */
public sealed interface Outcome {
  /** It would go through. */
  record Ready(ImportResult result) implements Outcome {}

  /** It would be refused, in these words, until the user settles the doubt, if there is one. */
  record Refused(String reason, Optional<Ambiguity> doubt) implements Outcome {
    public Refused(String reason) {
      this(reason, Optional.empty());
    }
  }

  static Outcome of(Supplier<ImportResult> rehearsal) {
    try {
      return new Ready(rehearsal.get());
    } catch (BadInputException e) {
      return new Refused(String.valueOf(e.getMessage()), AmbiguityException.doubtBehind(e));
    }
  }
}
