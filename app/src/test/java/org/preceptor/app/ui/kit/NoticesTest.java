package org.preceptor.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.models.ModelWording;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.text.TextFile;

class NoticesTest {
  @Test
  void aNoticeNeverQuotesACommandOrAnOption(@TempDir Path folder) throws IOException {
    Notices notices = new Notices();
    Path sheet = Files.write(folder.resolve("a.csv"), new byte[] {'a', (byte) 0xE9, 'b'});

    notices.problems(List.of(ModelWording.howToTrain(ModelTask.PHASES)));
    notices.failed(catchThrowable(() -> Project.open(folder)));
    notices.failed(catchThrowable(() -> TextFile.read(sheet, Optional.empty())));

    assertThat(notices.shown())
        .flatMap(Notice::sentences)
        .satisfiesExactly(
            each -> assertThat(each).endsWith("a few cases, then train one."),
            each -> assertThat(each).endsWith("or start a project."),
            each -> assertThat(each).contains("\"CSV UTF-8\". If it is a workbook"));
  }
}
