package org.preceptor.app.ui.cases;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.TypedDate;

/** Names the open case, for the top of the window, and leads to its details. */
public final class CaseHeading extends HBox {
  private final DetailsViewModel details;

  public CaseHeading(Desk desk, SheetLayer sheets) {
    details = new DetailsViewModel(desk);
    sheets.add(DetailsSheet.of(details));
    ObservableValue<Optional<Case>> subject = desk.openCase().subject();
    getStyleClass().addAll("row", "case-heading");
    setMinWidth(0);
    // It takes only the room that is left, so that a narrow window shortens it and not the id.
    Label about =
        Fields.growing(
            Parts.label(subject.map(open -> open.map(CaseHeading::about).orElse("")), "muted"));
    getChildren()
        .addAll(
            Parts.label(subject.map(open -> open.map(c -> c.label().text()).orElse("")), "strong"),
            Parts.shownWhen(
                subject.map(open -> open.filter(Case::synthetic).isPresent()),
                Parts.badge("Synthetic", "synthetic")),
            Parts.shownWhen(
                subject.flatMap(
                    open -> desk.blindMode().worn().map(blind -> open.isPresent() && !blind)),
                Parts.withId(
                    "details",
                    Parts.iconButton(
                        Feather.EDIT_2, "Edit this case's details (F2)", details::open))),
            about);
  }

  public void offerOn(Keys keys) {
    keys.add(MenuTopic.CASES, "Edit this case's details…", details::open, "F2");
  }

  private static String about(Case subject) {
    return Stream.of(
            subject.trainee(),
            subject.date().map(TypedDate::inWords),
            Optional.of(subject.procedure().name()))
        .flatMap(Optional::stream)
        .collect(joining(" · "));
  }
}
