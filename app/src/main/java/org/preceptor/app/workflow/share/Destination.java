package org.preceptor.app.workflow.share;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.InputFiles;

/** Checks the name of a file that is to be written. */
final class Destination {
  private Destination() {}

  /**
   * Which of the endings the file has.
   *
   * @param what starts the error's sentence, as in "A clip"
   * @throws BadInputException if it has none of them, or is one of the project's own videos
   */
  static String ending(Project project, Path file, String what, String... endings) {
    String name = InputFiles.name(file).toLowerCase(Locale.ROOT);
    String ending =
        Stream.of(endings)
            .filter(name::endsWith)
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "%s is written as %s, so %s should end in that."
                            .formatted(what, String.join(" or ", endings), file)));
    for (Case subject : Files.exists(file) ? project.store().cases().all() : List.<Case>of()) {
      if (subject.parts().stream().anyMatch(part -> isSame(part.path(), file))) {
        throw new BadInputException(
            "%s is the video of %s, and is never written to. Choose another name."
                .formatted(file, subject.label()));
      }
    }
    return ending;
  }

  private static boolean isSame(Path video, Path file) {
    try {
      return Files.isSameFile(video, file);
    } catch (IOException missing) {
      return false;
    }
  }
}
