package org.preceptor.app.ui.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.shell.InTheWindow;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.timeline.Time;

class ImportInTheWindowTest extends InTheWindow {
  @Test
  void aSheetIsPreviewedAndImportedFromTheProjectMenu() throws Exception {
    Path path = folder.resolve("project");
    Project.create(path, Definitions.procedure("cholecystectomy"), Definitions.rubric("osats"))
        .close();
    new Home(folder.resolve("home")).settings().setRater(new Author.Person("rater-a"));
    files.answer(
        Files.writeString(
            folder.resolve("video01.csv"), "Phase;Start;End\npreparation;0;1:15,5\n"));
    launch(Optional.of(path));
    choose("Import phases");
    click("#import");
    await(() -> !shown("#import"));
    try (Project project = Project.open(path)) {
      assertThat(
              project
                  .store()
                  .work()
                  .on(project.requireCase("video01").id())
                  .tracks()
                  .get(0)
                  .track()
                  .end())
          .isEqualTo(Time.ofSeconds(75.5));
    }
  }
}
