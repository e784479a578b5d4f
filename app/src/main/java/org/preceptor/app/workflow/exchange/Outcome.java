package org.preceptor.app.workflow.exchange;

import java.util.function.Supplier;
import org.preceptor.store.domain.BadInputException;

/** What an import would come to. */
public sealed interface Outcome {
  /** It would go through. */
  record Ready(ImportResult result) implements Outcome {}

  /** It would be refused, in these words. */
  record Refused(String reason) implements Outcome {}

  static Outcome of(Supplier<ImportResult> rehearsal) {
    try {
      return new Ready(rehearsal.get());
    } catch (BadInputException e) {
      return new Refused(String.valueOf(e.getMessage()));
    }
  }
}
