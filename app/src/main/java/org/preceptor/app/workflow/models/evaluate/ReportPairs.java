package org.preceptor.app.workflow.models.evaluate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.inference.metrics.VideoControls;
import org.preceptor.inference.metrics.WordTokens;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.TextFile;

/**
 * Reports and their references, from two files of one text a line.
 *
 * @param lines where each pair is in the files, from 1
 */
public record ReportPairs(List<Integer> lines, List<String> references, List<String> candidates) {
  /** Aligning two texts takes time that grows with the square of their length. */
  private static final int MAX_WORDS = 10_000;

  private static final int MAX_PAIRS = 100_000;

  /** A blank candidate is a report that says nothing. A line blank in both files is skipped. */
  public static ReportPairs read(Path referencesFile, Path candidatesFile) {
    List<String> wanted = linesOf(referencesFile);
    List<String> given = linesOf(candidatesFile);
    int count = withoutBlankEnd(wanted);
    if (count == 0) {
      throw new BadInputException(referencesFile + " is empty. It needs one report a line.");
    }
    if (given.size() < count || withoutBlankEnd(given) > count) {
      throw new BadInputException(
          "%s has %d lines and %s has %d. Each needs one report a line, in the same order."
              .formatted(referencesFile, count, candidatesFile, withoutBlankEnd(given)));
    }
    List<Integer> lines = new ArrayList<>();
    for (int line = 1; line <= count; line++) {
      if (!wanted.get(line - 1).isBlank()) {
        lines.add(line);
      } else if (!given.get(line - 1).isBlank()) {
        throw new BadInputException(
            "%s, line %d: the reference is blank, but %s has a report there."
                .formatted(referencesFile, line, candidatesFile));
      }
    }
    return new ReportPairs(
        List.copyOf(lines),
        lines.stream().map(line -> wanted.get(line - 1)).toList(),
        lines.stream().map(line -> given.get(line - 1)).toList());
  }

  /** Absent for one pair, which cannot be shuffled. */
  public Optional<VideoControls> controls() {
    return lines.size() < 2
        ? Optional.empty()
        : Optional.of(VideoControls.of(references, candidates, List.of()));
  }

  private static List<String> linesOf(Path file) {
    List<String> lines = TextFile.read(file).text().lines().limit(MAX_PAIRS + 1).toList();
    if (lines.size() > MAX_PAIRS) {
      throw new BadInputException(
          "%s has more than the limit of %d lines.".formatted(file, MAX_PAIRS));
    }
    for (int index = 0; index < lines.size(); index++) {
      if (WordTokens.exceed(lines.get(index), MAX_WORDS)) {
        throw new BadInputException(
            "%s, line %d: the report is longer than the limit of %d words."
                .formatted(file, index + 1, MAX_WORDS));
      }
    }
    return lines;
  }

  private static int withoutBlankEnd(List<String> lines) {
    int count = lines.size();
    while (count > 0 && lines.get(count - 1).isBlank()) {
      count--;
    }
    return count;
  }
}
