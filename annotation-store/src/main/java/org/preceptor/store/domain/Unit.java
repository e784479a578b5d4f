package org.preceptor.store.domain;

import java.util.List;

/**
 * A thing to be seen, such as an instrument or a structure: the third level of semantic memory.
 *
 * @param phases the ids of the phases that it belongs to
 */
public record Unit(String name, String description, List<String> phases) {
  public Unit {
    name = Names.checked(name, "An instrument's or structure's name");
    phases = List.copyOf(phases);
  }
}
