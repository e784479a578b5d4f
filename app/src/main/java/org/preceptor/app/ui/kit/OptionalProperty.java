package org.preceptor.app.ui.kit;

import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;

/** A value that may be absent, as it is to begin with. */
public final class OptionalProperty<T> extends SimpleObjectProperty<Optional<T>> {
  public OptionalProperty() {
    super(Optional.empty());
  }

  public void put(T value) {
    set(Optional.of(value));
  }

  public void clear() {
    set(Optional.empty());
  }
}
