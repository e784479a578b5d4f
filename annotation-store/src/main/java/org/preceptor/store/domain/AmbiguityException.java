package org.preceptor.store.domain;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A file could be read in several ways, among which only the user can choose. */
public final class AmbiguityException extends BadInputException {
  private final transient Ambiguity doubt;

  /** The message names the cause, and the option that settles it. */
  public AmbiguityException(String message, Ambiguity doubt) {
    super(message);
    this.doubt = doubt;
  }

  /** The doubt behind a refusal, however many places have been put in front of it. */
  public static Optional<Ambiguity> doubtBehind(BadInputException refusal) {
    return Stream.<Throwable>iterate(refusal, Objects::nonNull, Throwable::getCause)
        .filter(AmbiguityException.class::isInstance)
        .map(cause -> ((AmbiguityException) cause).doubt)
        .findFirst();
  }
}
