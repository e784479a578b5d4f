package org.preceptor.app.ui.exchange;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.Theme;

/** What the sheets for importing share: a form, matches on the left, a preview, and the verdict. */
record ImportCard(
    String title, ObservableValue<String> source, Node form, Node matches, ListView<?> preview) {
  private static final double MATCHES_WIDTH = 400;
  private static final double HEIGHT = 620;

  Sheet sheet(ImportSession<?, ?> session) {
    Button go = Parts.mainButton("import", "Import", session::carryOut);
    go.disableProperty().bind(session.ready().map(ready -> !ready));
    Button cancel = Parts.button("Cancel", session::close);
    preview.setFocusTraversable(false);
    preview.setPlaceholder(
        Parts.label("The preview appears here once the file can be imported.", "muted"));
    Node questions =
        new MatchList("Questions", session.doubts().questions(), session.doubts()::answer);
    HBox body =
        Parts.row(
            "import-body",
            Fields.wide(
                MATCHES_WIDTH, Parts.scrolling(Parts.column("matches", questions, matches))),
            Fields.growing(preview));
    body.setMinHeight(0);
    VBox.setVgrow(body, Priority.ALWAYS);
    Label cautions = Parts.paragraph(session.cautions(), "callout", "caution");
    VBox card =
        Parts.column(
            "question",
            Parts.row("import-title", Parts.label(title, "title"), Parts.label(source, "muted")),
            form,
            body,
            Parts.shownWhen(
                session.cautions().map(text -> !text.isEmpty()), new CappedPane(88, cautions)),
            Parts.row("answers", Parts.label(session.summary()), Parts.spring(), cancel, go));
    card.getStyleClass().add("import-card");
    // Of one height, so that nothing moves under the pointer as messages come and go.
    card.setPrefHeight(HEIGHT);
    StackPane.setMargin(card, new Insets(20));
    return new Sheet(
        session.isOpen(),
        Theme.style(ImportCard.class, "exchange.css", card),
        cancel,
        session::close);
  }
}
