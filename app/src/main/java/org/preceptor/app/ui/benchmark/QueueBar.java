package org.preceptor.app.ui.benchmark;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.PackageIntake;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;

/** In the header, as far as they apply: blind mode and the rater's queue. */
public final class QueueBar extends HBox {
  /** Blind mode leaves the header nearly empty. Elsewhere, a tooltip has what does not fit. */
  private static final double BLIND_TASK_WIDTH = 420;

  private static final double TASK_WIDTH = 120;

  private final QueueViewModel model;

  public QueueBar(Desk desk, SheetLayer sheets) {
    model = new QueueViewModel(desk);
    sheets.add(ProtocolSheet.of(model));
    getStyleClass().addAll("row", "queue");
    setMinWidth(USE_PREF_SIZE);
    Button workAs = Parts.mainButton("work-as", "", model::workAsAddressee);
    workAs.textProperty().bind(model.addressee().map("Work as "::concat));
    workAs.setTooltip(new Tooltip("These cases are assigned to another name."));
    Label task = Parts.label(model.task(), "hint");
    task.maxWidthProperty()
        .bind(desk.blindMode().worn().map(blind -> blind ? BLIND_TASK_WIDTH : TASK_WIDTH));
    task.setTooltip(new Tooltip());
    task.getTooltip().textProperty().bind(model.task());
    VBox standing = new VBox(Parts.label(model.tally(), "fine"), task);
    standing.setAlignment(Pos.CENTER_RIGHT);
    getChildren()
        .addAll(
            Parts.shownWhen(desk.blindMode().worn(), blindMenu(desk)),
            Parts.shownWhen(
                desk.blindMode().worn(),
                Parts.withId(
                    "protocol",
                    Parts.iconButton(Feather.BOOK_OPEN, "Read the protocol", model::showProtocol))),
            Parts.shownWhen(model.addressee().map(name -> !name.isEmpty()), workAs),
            Parts.shownWhen(
                model.exists(),
                Parts.row(
                    "turn",
                    standing,
                    Parts.shownWhen(
                        model.canSubmit(),
                        Parts.withId(
                            "submit", Parts.button("Submit", model::submit, Styles.ACCENT))),
                    Parts.shownWhen(
                        model.canSubmit().map(can -> !can),
                        Parts.withId("next-case", Parts.button("Next", model::next))))));
  }

  /** Whose work is the open case's reference, for the foot of the list of cases. */
  public static Node reference(Desk desk) {
    ObservableValue<String> words = new QueueViewModel(desk).reference();
    return Parts.shownWhen(
        words.map(text -> !text.isEmpty()),
        Parts.column("reference", Parts.withId("reference", Parts.paragraph(words, "hint"))));
  }

  public void offerOn(Keys keys) {
    keys.when(model.exists())
        .add(MenuTopic.CASES, "Next case in my queue", model::next, "Shortcut+Shift+N");
  }

  private static Node blindMenu(Desk desk) {
    MenuButton menu =
        new MenuButton(
            "Blind mode",
            new FontIcon(Feather.EYE_OFF),
            Parts.item("Send my work back…", () -> SendViewModel.sendBack(desk)),
            Parts.item("Merge a package…", new PackageIntake(desk)::choose),
            new SeparatorMenuItem(),
            Parts.item(
                "I coordinate: show me everything", () -> desk.blindMode().lifted().set(true)));
    menu.getStyleClass().addAll(Styles.FLAT, "quiet");
    menu.setTooltip(new Tooltip("The trainee, the other raters and the models are hidden."));
    return Parts.withId("blind-mode", menu);
  }
}
