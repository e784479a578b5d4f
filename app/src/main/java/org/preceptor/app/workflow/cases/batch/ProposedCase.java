package org.preceptor.app.workflow.cases.batch;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.store.text.InputFiles;

/**
 * A case that has not been added yet.
 *
 * @param parts its files, in the order in which they will play
 */
public record ProposedCase(List<Source> parts, CaseForm form) {
  /**
   * A video that was offered.
   *
   * @param root the folder that was dropped, above which folder names say nothing about it
   */
  public record Source(Path path, Path root, String fingerprint, long bytes) {
    public String name() {
      return InputFiles.name(path);
    }
  }

  public ProposedCase {
    parts = List.copyOf(parts);
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("A proposed case needs a video");
    }
  }

  public List<Path> paths() {
    return parts.stream().map(Source::path).toList();
  }

  ProposedCase with(CaseForm other) {
    return new ProposedCase(parts, other);
  }
}
