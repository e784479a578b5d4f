package org.preceptor.app.ui.cases;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.Case;

/** Names the open case, for the top of the window. */
public final class CaseHeading extends HBox {
  public CaseHeading(Desk desk) {
    ObservableValue<Optional<Case>> subject = desk.openCase().subject();
    getStyleClass().addAll("row", "case-heading");
    getChildren()
        .addAll(
            Parts.label(subject.map(open -> open.map(c -> c.label().text()).orElse("")), "strong"),
            Parts.label(subject.map(open -> open.map(CaseHeading::about).orElse("")), "muted"),
            Parts.shownWhen(
                subject.map(open -> open.filter(Case::synthetic).isPresent()),
                Parts.badge("Synthetic", "synthetic")));
  }

  private static String about(Case subject) {
    return Stream.of(
            Optional.of(subject.procedure().name()),
            subject.trainee(),
            subject.date().map(Object::toString))
        .flatMap(Optional::stream)
        .collect(joining(" · "));
  }
}
