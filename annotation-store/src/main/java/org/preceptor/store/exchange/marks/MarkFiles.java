package org.preceptor.store.exchange.marks;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.text.InputFiles;

/** Finds files of marks, and reads them in whichever format they are. */
public final class MarkFiles {
  /** The first that knows a file reads it, so the particular come before the general. */
  private static final List<MarkReader> READERS =
      List.of(
          new CholecT50Reader(),
          new CocoReader(),
          new TieredMarksReader(),
          new MarkSheetReader(),
          new ToolFlagsReader());

  private static final Pattern READABLE =
      Pattern.compile("(?i).+\\.(txt|csv|tsv|xlsx|json|eaf|xml|boris)");
  private static final Pattern BYSTANDER =
      Pattern.compile(
          "(?i)(readme|licen[cs]e|~\\$).*|(.*[-_])?(phases?|features|sightings)\\.\\w+");
  private static final Pattern TOOLS = Pattern.compile("(?i)(?<=.)[-_]tools?$");

  private MarkFiles() {}

  /** A file as it is, or those in a folder that may hold marks. */
  public static List<Path> under(Path path) {
    return InputFiles.under(
            path,
            READABLE.asMatchPredicate().and(BYSTANDER.asMatchPredicate().negate()),
            "files of marks")
        .stream()
        .filter(file -> !CoverageSheet.isBesideItsMarks(file))
        .toList();
  }

  /**
   * What a file says about each case, in its own words, or nothing if it is no file of marks.
   *
   * @param format is told what people call its format
   */
  public static List<ImportedMarks> read(MarkSource source, Consumer<String> format) {
    for (MarkReader reader : READERS) {
      List<ImportedMarks> cases = reader.read(source);
      if (!cases.isEmpty()) {
        format.accept(reader.title());
        return cases;
      }
    }
    return List.of();
  }

  /** The refusal of a file or folder in which nothing was found. */
  public static BadInputException holdsNone(Path path) {
    return new BadInputException(
        "%s holds no marks. The formats are: %s."
            .formatted(
                path, READERS.stream().map(MarkReader::title).collect(Collectors.joining("; "))));
  }

  /** The name of the video that a file is about: its stem, without {@code -tool}. */
  static String namesakeOf(Path file) {
    return VideoNames.caseOf(TOOLS.matcher(stem(file)).replaceFirst("")).text();
  }

  static boolean isNamedAsTools(Path file) {
    return TOOLS.matcher(stem(file)).find();
  }

  private static String stem(Path file) {
    return VideoNames.stem(InputFiles.name(file));
  }
}
