package org.preceptor.store.exchange;

import java.nio.charset.Charset;
import java.util.Optional;
import org.preceptor.store.domain.Ambiguity;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.exchange.table.Mapping;

/**
 * What the user has said about the things that files can leave in {@link Ambiguity}.
 *
 * @param encoding of text that has no byte order mark
 * @param firstPhase the number of a procedure's first phase
 * @param videos the id of the case that each name means
 */
public record Answers(Optional<Charset> encoding, Optional<Integer> firstPhase, Mapping videos) {
  public static final Answers NONE = new Answers(Optional.empty(), Optional.empty(), Mapping.NONE);

  public Answers {
    if (firstPhase.filter(first -> first != 0 && first != 1).isPresent()) {
      throw new BadInputException("--first-phase must be 0 or 1.");
    }
  }
}
