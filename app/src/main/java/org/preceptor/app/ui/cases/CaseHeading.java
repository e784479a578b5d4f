package org.preceptor.app.ui.cases;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.text.TypedDate;

/** Names the open case, for the top of the window, and unfolds the list of the others. */
public final class CaseHeading extends HBox {
  private final BooleanProperty listOpen = new SimpleBooleanProperty();
  private final DetailsViewModel details;
  private final CaseTableViewModel table;
  private final Desk desk;
  private final BooleanExpression editable;

  public CaseHeading(Desk desk, SheetLayer sheets) {
    this.desk = desk;
    details = new DetailsViewModel(desk);
    sheets.add(DetailsSheet.of(details));
    table = new CaseTableViewModel(desk);
    sheets.add(CaseTableSheet.of(table));
    desk.provide(NextStep.NAME_TRAINEES, () -> edit(desk.cases().all()));
    ObservableValue<Optional<Case>> subject = desk.openCase().subject();
    editable =
        BooleanExpression.booleanExpression(subject.map(Optional::isPresent))
            .and(desk.blindMode().worn().not());
    getStyleClass().addAll("row", "case-heading");
    Fields.growing(this);

    ToggleButton list = Parts.withId("case-list-toggle", Parts.toggle(listOpen, this::flip));
    list.setMnemonicParsing(false);
    list.setTooltip(new Tooltip("Show or hide the list of cases (Ctrl+L)"));
    list.textProperty().bind(Optionals.map(subject, c -> c.label().text(), "Cases"));
    list.graphicProperty()
        .bind(listOpen.map(is -> new FontIcon(is ? Feather.CHEVRON_UP : Feather.CHEVRON_DOWN)));
    ObservableValue<String> about =
        Bindings.createStringBinding(
            () -> subject.getValue().map(this::about).orElse(""), subject, desk.cases().all());
    getChildren()
        .addAll(
            list,
            Parts.shownWhen(
                subject.map(open -> open.filter(Case::synthetic).isPresent()),
                Parts.badge("Synthetic", "synthetic")),
            // It takes only the room that is left, so that a narrow window shortens it and not the
            // id.
            Fields.growing(Parts.label(about, "muted")));
  }

  public BooleanProperty listOpen() {
    return listOpen;
  }

  /** Places the menu of what can be done to the case. */
  public void addMenu(Node menu) {
    getChildren().add(1, Parts.shownWhen(editable, menu));
  }

  public void offerOn(Keys keys) {
    keys.add(MenuTopic.CASES, "Show or hide the list of cases", this::flip, "Shortcut+L");
    keys.when(editable).add(MenuTopic.THIS_CASE, "Edit this case's details…", details::open, "F2");
  }

  /** Opens the table in which these cases' details are changed. */
  void edit(List<CaseSummary> cases) {
    if (!desk.blindMode().worn().get()) {
      table.open(cases.stream().map(CaseSummary::subject).toList());
    }
  }

  private void flip() {
    listOpen.set(!listOpen.get());
  }

  private String about(Case subject) {
    List<CaseId> all = desk.cases().all().stream().map(each -> each.subject().id()).toList();
    return Stream.of(
            Optional.of("%,d of %,d".formatted(all.indexOf(subject.id()) + 1, all.size()))
                .filter(any -> all.size() > 1 && all.contains(subject.id())),
            subject.trainee(),
            subject.date().map(TypedDate::inWords))
        .flatMap(Optional::stream)
        .collect(joining(" · "));
  }
}
