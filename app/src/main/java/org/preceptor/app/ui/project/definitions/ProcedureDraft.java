package org.preceptor.app.ui.project.definitions;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import org.preceptor.store.domain.LabelGuide;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Transition;
import org.preceptor.store.domain.Unit;

/** A procedure's phases, transitions, units and lanes, as they are typed. */
final class ProcedureDraft extends Draft {
  /** Okabe and Ito's, which stay apart for colour-blind eyes. */
  private static final List<String> COLOURS =
      List.of(
          "#56B4E9", "#E69F00", "#009E73", "#F0E442", "#0072B2", "#D55E00", "#CC79A7", "#999999");

  /**
   * A stored or copied phase keeps its id whatever it is renamed to, and a new one takes it from
   * its name.
   */
  record PhaseRow(
      Optional<String> storedId,
      StringProperty name,
      StringProperty colour,
      StringProperty key,
      StringProperty description) {
    String id() {
      return storedId.orElseGet(() -> Names.tidy(name.get()));
    }
  }

  record TransitionRow(
      ObjectProperty<PhaseRow> from, ObjectProperty<PhaseRow> to, StringProperty description) {}

  record UnitRow(
      StringProperty name, StringProperty description, ObservableList<PhaseRow> phases) {}

  /** A stored lane keeps its id, as a phase does. */
  record LaneRow(
      Optional<String> storedId,
      StringProperty name,
      BooleanProperty severity,
      BooleanProperty box,
      ObservableList<LabelRow> labels) {}

  record LabelRow(StringProperty name, StringProperty key, StringProperty description) {}

  final ObservableList<LaneRow> lanes;
  final ObservableList<PhaseRow> phases;
  final ObservableList<TransitionRow> transitions;
  final ObservableList<UnitRow> units;
  private final Procedure start;

  private ProcedureDraft(Procedure start, boolean stored, String name, boolean keepsIds) {
    super(start, stored, name, start.describedBy());
    this.start = start;
    phases =
        list(
            start.phases().stream()
                .map(
                    each ->
                        new PhaseRow(
                            Optional.of(each.id()).filter(id -> keepsIds),
                            text(each.name()),
                            text(each.colour()),
                            text(each.key().orElse("")),
                            text(each.description()))));
    Function<String, PhaseRow> row = id -> phases.get(start.phaseIds().indexOf(id));
    transitions =
        list(
            start.transitions().stream()
                .map(
                    each ->
                        transition(
                            row.apply(each.from()), row.apply(each.to()), each.description())));
    units =
        list(
            start.units().stream()
                .map(
                    each ->
                        new UnitRow(
                            text(each.name()),
                            text(each.description()),
                            list(each.phases().stream().map(row)))));
    lanes =
        list(
            start.lanes().stream()
                .map(
                    each ->
                        new LaneRow(
                            Optional.of(each.id()),
                            text(each.name()),
                            flag(each.takesSeverity()),
                            flag(each.takesBox()),
                            list(
                                each.labels().stream()
                                    .map(each::guide)
                                    .map(
                                        guide ->
                                            new LabelRow(
                                                text(guide.label()),
                                                text(guide.key().orElse("")),
                                                text(guide.description())))))));
  }

  static ProcedureDraft of(Procedure stored) {
    return new ProcedureDraft(stored, true, stored.name(), true);
  }

  static ProcedureDraft blank() {
    Phase first = new Phase("first", "First phase", COLOURS.get(0), Optional.of("1"), "");
    return new ProcedureDraft(
        new Procedure("new", 1, "new", List.of(first), List.of(), List.of(), "", false),
        false,
        "New procedure",
        false);
  }

  /** It gets the first colour and the first digit that are free. */
  void addPhase() {
    String colour =
        free(COLOURS.stream(), PhaseRow::colour)
            .orElse(COLOURS.get(phases.size() % COLOURS.size()));
    String key = free("1234567890".chars().mapToObj(Character::toString), PhaseRow::key).orElse("");
    phases.add(new PhaseRow(Optional.empty(), text(""), text(colour), text(key), text("")));
  }

  /** Also takes it out of the transitions and the units. */
  void removePhase(PhaseRow phase) {
    transitions.removeIf(each -> phase.equals(each.from.get()) || phase.equals(each.to.get()));
    units.forEach(each -> each.phases.remove(phase));
    phases.remove(phase);
  }

  /** From where the last one ended, to the phase after that. */
  void addTransition() {
    if (!phases.isEmpty()) {
      int from =
          transitions.isEmpty()
              ? 0
              : phases.indexOf(transitions.get(transitions.size() - 1).to.get());
      transitions.add(transition(phases.get(from), phases.get((from + 1) % phases.size()), ""));
    }
  }

  void addUnit() {
    units.add(new UnitRow(text(""), text(""), list(Stream.empty())));
  }

  void addLane() {
    LaneRow lane =
        new LaneRow(Optional.empty(), text(""), flag(false), flag(false), list(Stream.empty()));
    addLabel(lane);
    lanes.add(lane);
  }

  void addLabel(LaneRow lane) {
    lane.labels.add(new LabelRow(text(""), text(""), text("")));
  }

  @Override
  String kind() {
    return "Procedure";
  }

  @Override
  String consequenceIfPooled() {
    return "The phases are the same, so labelled cases and your models stay usable, and the next"
        + " training takes the new wording.";
  }

  @Override
  String consequenceIfNot() {
    return "Phases were added or removed, so new cases need a new model.";
  }

  @Override
  Draft copy() {
    return new ProcedureDraft(start, false, start.name() + " (copy)", true);
  }

  @Override
  Procedure build() {
    return new Procedure(
        id(),
        version() + 1,
        name().get(),
        phases.stream()
            .map(
                each ->
                    new Phase(
                        each.storedId.isEmpty() && each.name.get().isBlank()
                            ? "unnamed"
                            : each.id(),
                        each.name.get(),
                        each.colour.get(),
                        Optional.of(each.key.get().strip()).filter(key -> !key.isEmpty()),
                        described(each.description, each.name.get())))
            .toList(),
        transitions.stream()
            .map(
                each ->
                    new Transition(
                        each.from.get().id(),
                        each.to.get().id(),
                        described(
                            each.description,
                            each.from.get().name.get() + " to " + each.to.get().name.get())))
            .toList(),
        units.stream()
            .map(
                each ->
                    new Unit(
                        each.name.get(),
                        described(each.description, each.name.get()),
                        each.phases.stream().map(PhaseRow::id).toList()))
            .toList(),
        lanes.stream().map(ProcedureDraft::lane).toList(),
        start.checks(),
        start.endoscopic(),
        credit().get().strip(),
        !isNew() && start.synthetic());
  }

  private static Lane lane(LaneRow row) {
    String name = Names.checked(row.name.get(), "A lane's name");
    List<LabelGuide> guides =
        row.labels.stream()
            .map(
                each ->
                    new LabelGuide(
                        each.name.get(),
                        Names.tidy(each.description.get()),
                        Optional.of(each.key.get().strip()).filter(key -> !key.isEmpty())))
            .toList();
    return new Lane(
        row.storedId.orElseGet(() -> Lane.idFor(name)),
        name,
        guides.stream().map(LabelGuide::label).toList(),
        guides.stream()
            .filter(each -> each.key().isPresent() || !each.description().isEmpty())
            .toList(),
        row.severity.get(),
        row.box.get());
  }

  private BooleanProperty flag(boolean value) {
    return watched(new SimpleBooleanProperty(value));
  }

  /** A model reads the description, so the name stands in for one that is left empty. */
  private static String described(StringProperty description, String name) {
    return Names.tidy(description.get().isBlank() ? name : description.get());
  }

  private TransitionRow transition(PhaseRow from, PhaseRow to, String description) {
    return new TransitionRow(
        watched(new SimpleObjectProperty<>(from)),
        watched(new SimpleObjectProperty<>(to)),
        text(description));
  }

  private Optional<String> free(
      Stream<String> candidates, Function<PhaseRow, StringProperty> field) {
    return candidates
        .filter(
            value ->
                phases.stream().noneMatch(each -> field.apply(each).get().equalsIgnoreCase(value)))
        .findFirst();
  }
}
