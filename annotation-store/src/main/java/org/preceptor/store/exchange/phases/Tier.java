package org.preceptor.store.exchange.phases;

import java.util.List;
import org.preceptor.store.domain.Names;

/**
 * One of the accounts that a file may hold of a case: ELAN's tier, BORIS's observation, or a sheet.
 *
 * @param name empty in a format that holds only one
 * @param subjects all those whom an observation follows, whether or not they were taken
 */
public record Tier(String name, List<String> subjects) {
  public Tier {
    subjects = List.copyOf(subjects);
  }

  boolean isNamedForPhases() {
    return Names.key(name).contains("phase");
  }
}
