package org.preceptor.app.ui.project.definitions;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Names;

/** A procedure or rubric while it is being edited, when it need not yet make sense. */
abstract sealed class Draft permits ProcedureDraft, RubricDraft {
  private final IntegerProperty edits = new SimpleIntegerProperty();
  private final Optional<Definition> stored;
  private final StringProperty name;
  private final StringProperty credit;

  /** A new one only starts from {@code start}: it has no id yet, and its version is 0. */
  Draft(Definition start, boolean stored, String name, String credit) {
    this.stored = stored ? Optional.of(start) : Optional.empty();
    this.name = text(name);
    this.credit = text(credit);
  }

  /** "Procedure" or "Rubric". */
  abstract String kind();

  /**
   * The next version, as the draft stands.
   *
   * @throws BadInputException if it cannot be saved as it is
   */
  abstract Definition build();

  /** What saving means when the next version pools with the stored one. */
  abstract String consequenceIfPooled();

  abstract String consequenceIfNot();

  /** A new one that starts from the stored version. */
  abstract Draft copy();

  /** The version that is being edited. */
  final Optional<Definition> stored() {
    return stored;
  }

  /**
   * What saving would do to the cases and models that there are. It throws as {@link #build} does.
   */
  final String consequence() {
    Definition next = build();
    if (stored.isEmpty()) {
      return "Once saved, it can be chosen when videos are added.";
    }
    return next.poolsWith(stored.get())
        ? consequenceIfPooled()
        : consequenceIfNot() + " Saving first shows the work that is affected.";
  }

  /** Counts up with every change to any field. */
  final ObservableValue<Number> edits() {
    return edits;
  }

  final boolean isNew() {
    return stored.isEmpty();
  }

  final boolean isUnsaved() {
    return isNew() || edits.get() > 0;
  }

  /** A new one's is made from its name. */
  final String id() {
    return stored
        .map(Definition::id)
        .orElseGet(
            () ->
                Names.key(name.get()).replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("\\b-$", ""));
  }

  final int version() {
    return stored.map(Definition::version).orElse(0);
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
    property.subscribe((was, now) -> edits.set(edits.get() + 1));
    return property;
  }
}
