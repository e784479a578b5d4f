package org.preceptor.store.exchange.phases;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.domain.Names;

/**
 * One of the accounts that a file may hold of a case: ELAN's tier, BORIS's observation, or a sheet.
 *
 * @param name empty in a format that holds only one
 * @param subjects all those whom an observation follows, whether or not they were taken
 * @param rater whose it is, if the file says
 * @param account the same for tiers that complement each other, as ELAN's do, and not for rivals,
 *     as two observations are
 */
public record Tier(String name, List<String> subjects, Optional<String> rater, String account) {
  public Tier {
    subjects = List.copyOf(subjects);
  }

  /** Equal for the tiers of one rater, and for those of none. */
  public String raterKey() {
    return rater.map(Names::key).orElse("");
  }

  boolean complements(Tier other) {
    return account.equals(other.account) && raterKey().equals(other.raterKey());
  }

  boolean isCalled(String other) {
    return Stream.concat(Stream.of(name), rater.stream())
        .map(Names::key)
        .anyMatch(Names.key(other)::equals);
  }

  boolean isNamedForPhases() {
    return Names.key(name).contains("phase");
  }
}
