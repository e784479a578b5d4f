package org.preceptor.app.workflow.benchmark.packages;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.text.Plural;

/**
 * What came of a merge.
 *
 * @param addressee the rater whom the cases were sent to, if any package held cases
 * @param added the tracks and assessments that were new, or newer than the project's
 * @param known those that the project had already
 * @param conflicts how many the project now has to settle
 * @param leftOut a sentence on each thing that could not be taken in
 */
public record MergeResult(
    Optional<String> addressee,
    int newCases,
    int added,
    int known,
    int conflicts,
    List<String> leftOut) {
  public String inWords() {
    String news =
        newCases + added == 0
            ? "There was no new work to merge."
            : "Merged "
                + Stream.of(Plural.of(newCases, "new case"), Plural.of(added, "piece") + " of work")
                    .filter(part -> !part.startsWith("0 "))
                    .collect(joining(" and "))
                + ".";
    return conflicts == 0 ? news : news + " To settle: " + Plural.of(conflicts, "conflict") + ".";
  }
}
