package org.preceptor.app.ui.benchmark;

import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.OptionalProperty;

/** The result of slow work that may be asked for again before it ends. Only the last one counts. */
final class Latest<T> {
  private final OptionalProperty<T> result = new OptionalProperty<>();
  private final Background background;
  private int askings;

  Latest(Background background) {
    this.background = background;
  }

  /** Empty while the work is under way, and if it failed. */
  ObservableValue<Optional<T>> result() {
    return result;
  }

  void compute(Callable<T> work) {
    clear();
    int asking = askings;
    background.call(
        work,
        made -> {
          if (asking == askings) {
            result.put(made);
          }
        });
  }

  void clear() {
    askings++;
    result.clear();
  }
}
