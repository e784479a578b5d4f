package org.preceptor.app.ui.train;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.kit.Parts;

/**
 * Offers new models for use. It is a banner and not a sheet because training ends when it will, and
 * a sheet would take the keys of someone who is typing.
 */
public final class NewModelsBanner extends HBox {
  public NewModelsBanner(NewModelsViewModel model) {
    getStyleClass().addAll("row", "banner");
    VBox words =
        new VBox(
            Parts.label(model.headline(), "strong"),
            Parts.shownWhen(
                model.cautions().map(text -> !text.isEmpty()),
                Parts.paragraph(model.cautions(), "muted", "fine")));
    setHgrow(words, Priority.ALWAYS);
    Button use = Parts.withId("use-models", Parts.button("", model::useAndAnalyse, Styles.ACCENT));
    use.textProperty().bind(model.action());
    getChildren()
        .addAll(
            new FontIcon(Feather.CHECK_CIRCLE),
            words,
            Parts.button("Not now", model::dismiss),
            use);
    Parts.shownWhen(model.offering(), this);
  }
}
