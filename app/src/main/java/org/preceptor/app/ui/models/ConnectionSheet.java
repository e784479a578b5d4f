package org.preceptor.app.ui.models;

import atlantafx.base.theme.Styles;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;

/** Asks how downloads are to reach the hub. */
final class ConnectionSheet {
  private ConnectionSheet() {}

  static Sheet of(ConnectionViewModel model) {
    PasswordField token = new PasswordField();
    token.setAccessibleText("Token");
    token.textProperty().bindBidirectional(model.token);
    Runnable close = () -> model.open.set(false);
    Region card =
        Parts.column(
            "question",
            Parts.label("Token and proxy", "title"),
            Fields.captioned("Hugging Face token, for gated models such as Llama and Gemma", token),
            Fields.captioned(
                "Proxy, as host:port or user:password@host:port",
                Fields.text("Proxy", model.proxy)),
            Fields.captioned(
                "Mirror to use instead of huggingface.co", Fields.text("Mirror", model.mirror)),
            Parts.paragraph(
                "All are optional. They are kept in your own Preceptor folder, and never in a"
                    + " project.",
                "hint"),
            Parts.shownWhen(
                model.problem.isNotEmpty(), Parts.paragraph(model.problem, "callout", "caution")),
            Parts.row(
                "answers",
                Parts.button("Cancel", close),
                Parts.button("Save", model::save, Styles.ACCENT)));
    return new Sheet(model.open, card, token, close);
  }
}
