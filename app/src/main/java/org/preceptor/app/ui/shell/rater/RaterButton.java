package org.preceptor.app.ui.shell.rater;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.store.domain.Author;

/** Shows who is rating, and opens the sheet that changes it. */
public final class RaterButton {
  private RaterButton() {}

  public static ButtonBase of(Desk desk, SheetLayer sheets) {
    RaterViewModel model = new RaterViewModel(desk);
    sheets.add(sheet(model));
    Button button = Parts.button(Feather.USER, "", model::ask, Styles.FLAT, "quiet");
    button.textProperty().bind(desk.rater().map(Author::name));
    return Parts.named(Parts.withId("rater", button), "Change who is working");
  }

  private static Node recent(RaterViewModel model) {
    FlowPane names = new FlowPane(8, 8);
    Parts.fill(
        names, model.recent(), name -> Parts.button(Feather.USER, name, () -> model.confirm(name)));
    return Parts.shownWhen(model.recent().map(all -> !all.isEmpty()), names);
  }

  private static Sheet sheet(RaterViewModel model) {
    TextField name = Parts.withId("rater-name", Fields.text("Your name", "Your name", model.name));
    name.setOnAction(event -> model.confirm());
    return new SheetCard("Who is working?")
        .explain(
            "Your phases, scores and signature are kept under this name. You can change it at"
                + " the top of the window. It is not a login, and locks nothing.")
        .add(recent(model))
        .add(name)
        .add(Parts.note(model.problem(), Styles.DANGER))
        .add(Fields.tick("This computer is shared: ask at every start", model.shared))
        .answers(
            Parts.shownWhen(model.named(), Parts.button("Cancel", model::cancel)),
            Parts.button("Continue", model::confirm, Styles.ACCENT))
        .openWhile(model.asking(), name, model::cancel);
  }
}
