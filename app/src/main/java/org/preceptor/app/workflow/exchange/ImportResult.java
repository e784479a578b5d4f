package org.preceptor.app.workflow.exchange;

import java.util.List;

/**
 * What an import did, in tracks, assessments or tables of features.
 *
 * @param newCases the ids of the cases that it made, without video
 * @param notes a sentence for each thing that the user should check
 */
public record ImportResult(
    int added, int replaced, int unchanged, List<String> newCases, List<String> notes) {
  /** The counts in words. {@code things} is what was counted, such as "Tracks". */
  public String sentence(String things) {
    return "%s: %d added, %d replaced, %d unchanged.".formatted(things, added, replaced, unchanged)
        + (newCases.isEmpty() ? "" : " New cases, without video: " + newCases.size() + ".");
  }
}
