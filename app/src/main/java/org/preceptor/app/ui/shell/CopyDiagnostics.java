package org.preceptor.app.ui.shell;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.home.Diagnostics;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.TextClipboard;

/** Puts the {@link Diagnostics} on the clipboard. */
record CopyDiagnostics(Services services) implements Runnable {
  static final String TITLE = "Copy diagnostics";

  Button button() {
    return Parts.withId(
        "copy-diagnostics", Parts.button(Feather.CLIPBOARD, TITLE, this, Styles.FLAT));
  }

  @Override
  public void run() {
    services.slow().call(() -> Diagnostics.of(services.home()), this::copy);
  }

  private void copy(String text) {
    TextClipboard.copy(text);
    services.notices().goodNews("Diagnostics copied. They hold no names, narratives or paths.");
  }
}
