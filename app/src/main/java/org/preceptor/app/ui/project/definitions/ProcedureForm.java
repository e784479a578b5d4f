package org.preceptor.app.ui.project.definitions;

import java.util.Locale;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.text.Plural;

/** The fields of a procedure, in a tab for each level of its description. */
final class ProcedureForm extends TabPane {
  private final ProcedureDraft draft;

  ProcedureForm(ProcedureDraft draft) {
    this.draft = draft;
    setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    tab(
        "Phases",
        "A key starts its phase while the video plays. Digits are safest, since a letter takes over"
            + " from any shortcut on it. Models read the descriptions, so say what is seen.",
        () ->
            new ItemCards<>(
                "phase", draft.phases, ProcedureForm::phase, draft::addPhase, draft::removePhase));
    tab(
        "Transitions",
        "Which phase may follow which, and what marks the change.",
        () ->
            new ItemCards<>(
                "transition",
                draft.transitions,
                this::transition,
                draft::addTransition,
                draft.transitions::remove));
    tab(
        "Instruments and anatomy",
        "The instruments and structures that are seen, and the phases that each belongs to.",
        () ->
            new ItemCards<>("entry", draft.units, this::unit, draft::addUnit, draft.units::remove));
    tab(
        "Lanes",
        "What can be marked with P, and the key that chooses each label. A phase model learns any"
            + " label that has been marked and looked through. Cases with marks of a label that is"
            + " renamed or removed keep their own version.",
        () -> LaneCards.of(draft));
  }

  /** Built whenever it is turned to, so that it shows the phases as they are named by then. */
  private void tab(String title, String advice, Supplier<Node> cards) {
    Tab tab = new Tab(title);
    tab.selectedProperty()
        .subscribe(
            (was, now) ->
                tab.setContent(
                    now
                        ? Parts.scrolling(
                            Parts.column(
                                "setup-page", Parts.paragraph(advice, "muted"), cards.get()))
                        : null));
    getTabs().add(tab);
  }

  private static Region phase(ProcedureDraft.PhaseRow phase) {
    ColorPicker colour = new ColorPicker(Color.web(phase.colour().get()));
    colour.setAccessibleText("Colour");
    colour
        .valueProperty()
        .subscribe(
            (was, now) ->
                phase.colour().set("#" + now.toString().substring(2, 8).toUpperCase(Locale.ROOT)));
    TextField key = Fields.text("Key", phase.key());

    return described(
        phase.description(),
        named("Phase", phase.name()),
        Parts.label("Key", "muted"),
        Fields.wide(44, key),
        colour);
  }

  private Region transition(ProcedureDraft.TransitionRow step) {
    return described(
        step.description(),
        phaseChoice("From", step.from()),
        Parts.label("to", "muted"),
        phaseChoice("To", step.to()));
  }

  private Region unit(ProcedureDraft.UnitRow unit) {
    MenuButton phases = new MenuButton();
    phases.setAccessibleText("Its phases");
    phases
        .textProperty()
        .bind(
            Bindings.size(unit.phases())
                .map(count -> "In " + Plural.of(count.intValue(), "phase")));
    for (ProcedureDraft.PhaseRow phase : draft.phases) {
      CheckMenuItem item = new CheckMenuItem(phase.name().get());
      item.setMnemonicParsing(false);
      item.setSelected(unit.phases().contains(phase));
      item.setOnAction(
          event -> {
            if (!unit.phases().remove(phase)) {
              unit.phases().add(phase);
            }
          });
      phases.getItems().add(item);
    }
    return described(unit.description(), named("Name", unit.name()), phases);
  }

  private Node phaseChoice(String name, ObjectProperty<ProcedureDraft.PhaseRow> value) {
    ComboBox<ProcedureDraft.PhaseRow> box =
        Fields.choice(
            name, FXCollections.observableArrayList(draft.phases), each -> each.name().get());
    box.setValue(value.get());
    box.valueProperty().subscribe((was, now) -> value.set(now));
    return Fields.growing(box);
  }

  static Node named(String noun, StringProperty name) {
    TextField field = Fields.text(noun + "'s name", noun + "'s name", name);
    field.getStyleClass().add("name");
    return Fields.growing(field);
  }

  private static Region described(StringProperty description, Node... firstLine) {
    return Parts.column(
        "card-lines", Parts.row("first-line", firstLine), Fields.lines("Description", description));
  }
}
