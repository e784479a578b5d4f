package org.preceptor.store.exchange.readers;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.text.InputFiles;

/** What the names of files of phases say. */
public final class PhaseFiles {
  private static final Pattern TABLE = Pattern.compile("(?i).+\\.(txt|csv|tsv)");
  private static final Pattern OTHER = Pattern.compile("(?i).+\\.(xlsx|json|eaf|xml|boris)");
  private static final Pattern BYSTANDER =
      Pattern.compile("(?i)(readme|licen[cs]e|~\\$).*|.+-tool\\.txt");

  /** The lists that Cataract-101 and MultiBypass140 keep beside their labels. */
  private static final Pattern LEGEND = Pattern.compile("(?i)(videos|phases?|steps?)\\.csv");

  private PhaseFiles() {}

  /** A file as it is, or those in a folder that may hold phases as text. */
  public static List<Path> under(Path path) {
    return matching(path, TABLE.asMatchPredicate());
  }

  /**
   * A file as it is, or those in a folder that may hold phases, given the encoding if the user has
   * named one.
   */
  public static List<Path> importable(Path path, Optional<Charset> encoding) {
    List<Path> files = matching(path, TABLE.asMatchPredicate().or(OTHER.asMatchPredicate()));
    return files.stream().filter(file -> file.equals(path) || !isLegend(file, encoding)).toList();
  }

  /** The case that a file is about: its stem, without {@code -phase} or a video's extension. */
  public static CaseLabel caseOf(Path file) {
    String stem = VideoNames.stem(InputFiles.name(file));
    return VideoNames.caseOf(stem.replaceFirst("(?i)(?<=.)[-_]phases?$", ""));
  }

  private static List<Path> matching(Path path, Predicate<String> wanted) {
    return InputFiles.under(path, wanted.and(BYSTANDER.asMatchPredicate().negate()), "phase files");
  }

  /** Our own export is also called phases.csv, but says when each phase starts. */
  private static boolean isLegend(Path file, Optional<Charset> encoding) {
    return LEGEND.matcher(InputFiles.name(file)).matches()
        && TableFile.read(file, encoding).readings().stream()
            .flatMap(table -> table.head().stream())
            .anyMatch(
                row ->
                    row.column(List.of("meaning", "name", "fps")).isPresent()
                        && IntervalColumns.in(row).isEmpty());
  }
}
