package org.preceptor.store.exchange.phases;

import java.util.List;

/**
 * All that a file of phases holds.
 *
 * @param format what users call its format
 * @param plainTable whether its columns are the user's own, and can be matched
 */
public record PhaseFile(
    String name, String format, boolean plainTable, List<ImportedPhases> tiers) {
  public PhaseFile {
    tiers = List.copyOf(tiers);
  }

  /** One tier for each case that is wanted, under the user's labels. */
  public List<ImportedPhases> chosen(PhaseChoices choices) {
    return choices.among(tiers, name);
  }

  /** Every tier that is wanted, to be read as marks. */
  public List<ImportedPhases> all(PhaseChoices choices) {
    return choices.all(tiers, name);
  }
}
