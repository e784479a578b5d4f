package org.preceptor.app.ui.setup;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import org.preceptor.app.workflow.definitions.ReviseDefinitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/** A procedure or rubric while it is being edited, when it need not yet make sense. */
abstract sealed class Draft permits ProcedureDraft, RubricDraft {
  private final IntegerProperty edits = new SimpleIntegerProperty();
  private final Optional<String> id;
  private final int version;
  private final StringProperty name;
  private final StringProperty credit;

  /** A new one has no id yet, and its version is 0. */
  Draft(Optional<String> id, int version, String name, String credit) {
    this.id = id;
    this.version = version;
    this.name = text(name);
    this.credit = text(credit);
  }

  /** "Procedure" or "Rubric". */
  abstract String kind();

  /**
   * What saving would do to the cases and models that there are.
   *
   * @throws BadInputException if it cannot be saved as it is
   */
  abstract String consequence();

  /** Takes the draft as it is now, to be saved on another thread. */
  abstract Function<ReviseDefinitions, ReviseDefinitions.Outcome> saving();

  /** Makes the stored version the one that new cases get. */
  abstract void useForNewCases(ReviseDefinitions definitions);

  /** A new one that starts from the stored version. */
  abstract Draft copy();

  /** Counts up with every change to any field. */
  final ObservableValue<Number> edits() {
    return edits;
  }

  final boolean isNew() {
    return id.isEmpty();
  }

  final boolean isUnsaved() {
    return isNew() || edits.get() > 0;
  }

  /** A new one's is made from its name. */
  final String id() {
    return id.orElseGet(
        () -> Names.key(name.get()).replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("\\b-$", ""));
  }

  final int version() {
    return version;
  }

  final StringProperty name() {
    return name;
  }

  /** Its source, and who worded it. */
  final StringProperty credit() {
    return credit;
  }

  final StringProperty text(String value) {
    return watched(new SimpleStringProperty(value));
  }

  final <T> ObservableList<T> list(Stream<T> items) {
    ObservableList<T> list = FXCollections.observableArrayList(items.toList());
    list.addListener((ListChangeListener<T>) change -> edits.set(edits.get() + 1));
    return list;
  }

  final <P extends ObservableValue<?>> P watched(P property) {
    property.addListener((changed, was, now) -> edits.set(edits.get() + 1));
    return property;
  }
}
