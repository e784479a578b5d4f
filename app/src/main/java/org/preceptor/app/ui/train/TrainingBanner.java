package org.preceptor.app.ui.train;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;

/**
 * Tells of a finished or an interrupted run on the other screens. It is not a sheet, because
 * training ends when it will, and a sheet would take the keys of someone who is typing.
 */
final class TrainingBanner extends HBox {
  /** What there is to tell, and the one thing to do about it. */
  record News(String headline, String detail, String action, Runnable act) {}

  TrainingBanner(OptionalProperty<News> news) {
    getStyleClass().addAll("row", "banner");

    VBox words =
        new VBox(
            Parts.label(Optionals.text(news, News::headline), "strong"),
            Parts.paragraph(Optionals.text(news, News::detail), "muted", "fine"));
    Button act =
        Parts.button(
            "",
            () -> {
              Optional<News> taken = news.get();
              news.clear();
              taken.ifPresent(each -> each.act().run());
            },
            Styles.ACCENT);
    act.textProperty().bind(Optionals.text(news, News::action));
    getChildren()
        .addAll(
            new FontIcon(Feather.ZAP),
            Fields.growing(words),
            Parts.button("Not now", news::clear),
            Parts.withId("training-news", act));
    Parts.shownWhen(news.map(Optional::isPresent), this);
  }
}
