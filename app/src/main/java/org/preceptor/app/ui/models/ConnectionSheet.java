package org.preceptor.app.ui.models;

import atlantafx.base.theme.Styles;
import javafx.scene.control.PasswordField;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;

/** Asks how downloads are to reach the hub. */
final class ConnectionSheet {
  private ConnectionSheet() {}

  static Sheet of(ConnectionViewModel model) {
    PasswordField token = new PasswordField();
    token.setAccessibleText("Token");
    token.textProperty().bindBidirectional(model.token);
    Runnable close = () -> model.open.set(false);
    return new SheetCard("Token and proxy")
        .add(
            Fields.captioned("Hugging Face token, for gated models such as Llama and Gemma", token))
        .add(
            Fields.captioned(
                "Proxy, as host:port or user:password@host:port",
                Fields.text("Proxy", model.proxy)))
        .add(
            Fields.captioned(
                "Mirror to use instead of huggingface.co", Fields.text("Mirror", model.mirror)))
        .add(
            Parts.paragraph(
                "All are optional. They are kept in your own Preceptor folder, and never in a"
                    + " project.",
                "hint"))
        .add(Parts.note(model.problem, "callout", "caution"))
        .answers(Parts.button("Cancel", close), Parts.button("Save", model::save, Styles.ACCENT))
        .openWhile(model.open, token, close);
  }
}
