package org.preceptor.app.ui.benchmark;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;

/** Above the cases, as far as they apply: blind mode and the rater's queue. */
public final class QueueBar extends VBox {
  private final QueueViewModel model;

  public QueueBar(Desk desk, Keys keys) {
    model = new QueueViewModel(desk);
    Theme.style(getClass(), "benchmark.css", this);
    Button workAs =
        Parts.withId(
            "work-as", Parts.button("", model::workAsAddressee, Styles.SMALL, Styles.ACCENT));
    workAs.textProperty().bind(model.addressee().map("Work as "::concat));
    getChildren()
        .addAll(
            Parts.shownWhen(
                desk.blindMode().worn(),
                Parts.row(
                    "queue", new FontIcon(Feather.EYE_OFF), Parts.label("Blind mode", "strong"))),
            Parts.shownWhen(
                model.addressee().map(name -> !name.isEmpty()),
                Parts.column(
                    "queue",
                    Parts.paragraph("These cases are assigned to another name.", "fine"),
                    workAs)),
            Parts.shownWhen(
                model.exists(),
                Parts.column(
                    "queue",
                    Parts.row(
                        "tight",
                        Parts.withId("queue-tally", Parts.label(model.tally())),
                        Parts.spring(),
                        Parts.withId(
                            "next-case",
                            Parts.button("Next", model::next, Styles.SMALL, Styles.ACCENT))),
                    Parts.label(model.task(), "hint"))));
    keys.add(MenuTopic.CASES, "Next case in my queue", model::next, "Shortcut+Shift+N");
  }

  /** Whose work is the open case's reference. It comes and goes, so it belongs under the cases. */
  public Node reference() {
    return Parts.shownWhen(
        model.reference().map(words -> !words.isEmpty()),
        Parts.column(
            "reference", Parts.withId("reference", Parts.paragraph(model.reference(), "hint"))));
  }
}
