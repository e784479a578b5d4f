package org.preceptor.app.ui.review.report;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.store.domain.history.SignedReport;

/** Under the tabs: whether all is saved, and the way to sign it and hand it over. */
public final class SignBar extends VBox {
  private final SignViewModel model;
  private final Button confirm;

  public SignBar(Desk desk, Keys keys, OwnAssessment own) {
    model = new SignViewModel(desk, own);
    confirm =
        Parts.withId(
            "confirm-signature",
            Parts.button("That is me: sign", () -> answer(model::confirm), Styles.ACCENT));
    Parts.shownWhen(desk.openCase().subject().map(Optional::isPresent), this);
    getChildren()
        .addAll(
            Parts.shownWhen(model.confirming(), question()),
            Parts.shownWhen(model.confirming().map(is -> !is), bar(own)));
    keys.add(MenuTopic.ASSESSMENT, "Sign…", this::ask, "Shortcut+Enter");
    desk.provide(NextStep.EXPORT_REPORT, model::export);

    keys.add(MenuTopic.ASSESSMENT, "Export the report…", model::export, "Shortcut+E");
  }

  private Node bar(OwnAssessment own) {
    Label saved = Parts.withId("saved", Parts.label(own.saving().map(SignBar::words), "hint"));
    own.saving()
        .subscribe(
            (was, now) ->
                saved.pseudoClassStateChanged(
                    Styles.STATE_DANGER, now == OwnAssessment.Saving.FAILED));
    Button export = Parts.withId("export", Parts.button(Feather.DOWNLOAD, "", model::export));
    export.textProperty().bind(model.exporting().map(is -> is ? "Writing…" : "Export…"));
    Button sign =
        Parts.withId("sign", Parts.button(Feather.EDIT_3, "Sign…", this::ask, Styles.ACCENT));
    model.signed().subscribe((was, now) -> Styles.toggleStyleClass(export, Styles.ACCENT));
    return Parts.row(
        "footer",
        Parts.column(
            "standing",
            Parts.withId("standing", Parts.label(model.standing(), "fine")),
            Parts.shownWhen(saved.textProperty().isNotEmpty(), saved)),
        Parts.spring(),
        Parts.shownWhen(Bindings.isNotEmpty(model.versions), versions()),
        Parts.named(export, "Save the report as a PDF or a web page"),
        Parts.shownWhen(
            model.signed(),
            Parts.named(
                Parts.withId("amend", Parts.button("Amend", () -> answer(own::amend))),
                "Change what you signed. The signed report is kept.")),
        Parts.shownWhen(model.signed().map(is -> !is), sign));
  }

  private Node versions() {
    ContextMenu menu = new ContextMenu();
    Button button =
        Parts.iconButton(Feather.CLOCK, "Export a signed version of the report", () -> {});
    button.setOnAction(
        event -> {
          menu.getItems().clear();
          model.versions.forEach(
              each -> menu.getItems().add(version(SignViewModel.title(each), Optional.of(each))));
          menu.getItems().add(version("As the case stands now, unsigned", Optional.empty()));
          menu.show(button, Side.TOP, 0, 0);
        });
    return Parts.withId("versions", button);
  }

  private MenuItem version(String title, Optional<SignedReport> version) {
    MenuItem item = new MenuItem(title + "…");
    item.setMnemonicParsing(false);
    item.setOnAction(event -> model.export(version));
    return item;
  }

  private Node question() {
    Keys.reserve(confirm, Keys::presses);
    // On macOS, Enter presses only a window's default button.
    confirm.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && !event.isShortcutDown()) {
            event.consume();
            confirm.fire();
          }
        });
    confirm.accessibleTextProperty().bind(model.rater().map(name -> "Sign as " + name));
    VBox question =
        Parts.column(
            "signing",
            Parts.label("Sign this assessment as", "muted"),
            Parts.withId("signer", Parts.paragraph(model.rater(), "title")),
            Parts.paragraph(
                "Not you? Cancel, and change the name at the top of the window. Signing seals"
                    + " the report as it is now. You can amend it later.",
                "hint"),
            Parts.row(
                "answers",
                Parts.spring(),
                Parts.button("Cancel", () -> answer(model::cancel)),
                confirm));
    question.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            model.cancel();
          }
        });
    return question;
  }

  private void ask() {
    model.ask();
    confirm.requestFocus();
  }

  /** The button is about to hide, and its focus would fall into a text box. */
  private void answer(Runnable answer) {
    requestFocus();
    answer.run();
  }

  private static String words(OwnAssessment.Saving saving) {
    return switch (saving) {
      case NOTHING_YET -> "";
      case PENDING -> "Saving…";
      case SAVED -> "Saved";
      case FAILED -> "Not saved";
    };
  }
}
