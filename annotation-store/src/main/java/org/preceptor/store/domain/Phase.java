package org.preceptor.store.domain;

import java.util.Optional;

/**
 * A step of a procedure.
 *
 * @param id what tracks and files call it
 * @param name what people are shown
 * @param colour as {@code #RRGGBB}
 * @param key the key that starts it while labelling: one letter or digit
 * @param description the first level of HTT-Net's semantic memory
 */
public record Phase(
    String id, String name, String colour, Optional<String> key, String description) {
  public Phase {
    id = Names.checked(id, "A phase's id");
    name = Names.checked(name, "A phase's name");
    if (!colour.matches("#\\p{XDigit}{6}")) {
      throw new BadInputException("The colour \"" + colour + "\" is not written like #56B4E9.");
    }
    key.ifPresent(Names::requireKey);
  }
}
