package org.preceptor.app.workflow.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.InputFiles;

/**
 * What no export may replace, whatever the user agrees to: these cases' videos, and any project's
 * files.
 */
record ProtectedFiles(List<Case> cases) {
  /** Follows links, and so knows a file by any of its names. */
  void refuse(Path file) {
    boolean exists = Files.exists(file);
    for (Case subject : exists ? cases : List.<Case>of()) {
      if (subject.parts().stream().anyMatch(part -> isSame(part.path(), file))) {
        throw new BadInputException(
            "%s is the video of %s, and is never written to. Choose another name."
                .formatted(file, subject.label()));
      }
    }
    Path absolute = file.toAbsolutePath();
    if (isOfAProject(absolute.normalize(), exists) || isOfAProject(real(absolute), exists)) {
      throw new BadInputException(
          file + " is one of a project's own files, and is never written to. Choose another name.");
    }
  }

  /** SQLite would read a new file under the name of its log, so those names are never free. */
  private static boolean isOfAProject(Path file, boolean exists) {
    for (Path entry = file; entry.getParent() != null; entry = entry.getParent()) {
      String name = InputFiles.name(entry).toLowerCase(Locale.ROOT);
      if ((Project.DATABASE_FILES.contains(name) || (exists && Project.FOLDERS.contains(name)))
          && Project.exists(entry.getParent())) {
        return true;
      }
    }
    return false;
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      Path parent = path.getParent();
      return parent == null ? path : real(parent).resolve(InputFiles.name(path));
    }
  }

  private static boolean isSame(Path video, Path file) {
    try {
      return Files.isSameFile(video, file);
    } catch (IOException missing) {
      return false;
    }
  }
}
