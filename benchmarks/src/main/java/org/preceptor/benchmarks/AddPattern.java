package org.preceptor.benchmarks;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;

/**
 * Adds a test pattern as the synthetic case that it is: PROJECT VIDEO CASE. The add command takes
 * every video for real, and the drill's starters refuse those.
 */
public final class AddPattern {
  private AddPattern() {}

  public static void main(String[] arguments) {
    try (Project project = Project.open(Path.of(arguments[0]))) {
      Store store = project.store();
      Case subject =
          Case.generated(
                  new CaseLabel(arguments[2]),
                  store.settings().defaultProcedure(),
                  store.settings().defaultRubric())
              .withParts(List.of(VideoFile.open(Path.of(arguments[1])).asPart()));
      store.cases().save(subject, new Author.Generator());
    }
  }
}
