package org.preceptor.app.ui.train;

import java.util.List;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** One of some names, the first of which is the default. */
final class Pick {
  final ObservableList<String> offered = FXCollections.observableArrayList();
  final ObjectProperty<String> chosen = new SimpleObjectProperty<>("");

  String value() {
    return Objects.requireNonNullElse(chosen.get(), "");
  }

  ObservableValue<Boolean> hasAlternatives() {
    return Bindings.size(offered).greaterThan(1);
  }

  /** Keeps the choice if it is still among them. */
  void offer(List<String> names) {
    // A combo box forgets its value if that leaves its list even for a moment.
    names.stream().filter(name -> !offered.contains(name)).forEach(offered::add);
    if (!names.contains(value())) {
      chosen.set(names.isEmpty() ? "" : names.get(0));
    }
    offered.retainAll(names);
  }
}
