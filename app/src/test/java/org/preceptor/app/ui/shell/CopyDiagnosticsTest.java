package org.preceptor.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class CopyDiagnosticsTest extends InTheWindow {
  @Test
  void theButtonCopiesTheVersionsAndNoPath() throws Exception {
    launch(Optional.empty());
    click("#copy-diagnostics");
    await(() -> shown(".notice.good-news"));

    assertThat(WaitForAsyncUtils.asyncFx(() -> Clipboard.getSystemClipboard().getString()).get())
        .contains("Java " + Runtime.version())
        .doesNotContain(folder.toString());
  }
}
