package org.preceptor.store.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.text.InputFiles;

/** What the names of files of phases say. */
public final class PhaseFiles {
  private static final Pattern TABLE = Pattern.compile("(?i).+\\.(txt|csv|tsv)");
  private static final Pattern BYSTANDER =
      Pattern.compile("(?i)(readme|licen[cs]e).*|.+-tool\\.txt");

  private PhaseFiles() {}

  /** A file as it is, or those in a folder that may hold phases. */
  public static List<Path> under(Path path) {
    return InputFiles.under(
        path,
        name -> TABLE.matcher(name).matches() && !BYSTANDER.matcher(name).matches(),
        "phase files");
  }

  /** The case that a file is about: its stem, without {@code -phase}. */
  public static CaseLabel caseOf(Path file) {
    String stem = VideoNames.stem(InputFiles.name(file));
    return CaseLabel.from(stem.replaceFirst("(?i)(?<=.)[-_]phases?$", ""));
  }
}
