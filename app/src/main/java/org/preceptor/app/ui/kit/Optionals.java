package org.preceptor.app.ui.kit;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;

/** Follows a fact about a value that may be absent. */
public final class Optionals {
  private Optionals() {}

  public static <T, R> ObservableValue<R> map(
      ObservableValue<Optional<T>> value, Function<T, R> fact, R ifAbsent) {
    return value.map(now -> now.map(fact).orElse(ifAbsent));
  }

  /** Empty while the value is absent. */
  public static <T> ObservableValue<String> text(
      ObservableValue<Optional<T>> value, Function<T, String> words) {
    return map(value, words, "");
  }
}
