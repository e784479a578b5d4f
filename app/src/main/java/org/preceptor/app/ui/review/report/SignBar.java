package org.preceptor.app.ui.review.report;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.teach.share.ShareSheet;
import org.preceptor.app.ui.teach.share.ShareViewModel;
import org.preceptor.store.domain.history.SignedReport;

/** Under the tabs: whether all is saved, and the way to sign it and hand it over. */
public final class SignBar extends VBox {
  private final SignViewModel model;

  public SignBar(Desk desk, Keys keys, OwnAssessment own, SheetLayer sheets) {
    model = new SignViewModel(desk, own);
    ShareViewModel share = new ShareViewModel(desk);
    sheets.add(SignSheet.of(model, new PreviewViewModel(desk, own, model)));
    sheets.add(ShareSheet.of(share));
    Runnable makePage = () -> model.share(share::offer);
    Button page =
        Parts.withId(
            "trainees-page", Parts.button(Feather.SHARE_2, "Make the trainee's page…", makePage));
    page.setMaxWidth(Double.MAX_VALUE);
    Parts.shownWhen(desk.openCase().subject().map(Optional::isPresent), this);
    getChildren()
        .addAll(
            bar(own),
            Parts.shownWhen(
                BooleanExpression.booleanExpression(model.signed())
                    .and(desk.blindMode().worn().not()),
                Parts.column("handing-over", page)));
    desk.provide(NextStep.EXPORT_REPORT, model::export);

    keys.add(MenuTopic.ASSESSMENT, "Sign…", model::ask, "Shortcut+Enter");
    keys.add(MenuTopic.ASSESSMENT, "Export the report…", model::export, "Shortcut+E");
    desk.unlessBlind(keys)
        .add(MenuTopic.ASSESSMENT, "Make the trainee's page…", makePage, "Shortcut+Shift+E");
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
        Parts.withId("sign", Parts.button(Feather.EDIT_3, "Sign…", model::ask, Styles.ACCENT));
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
