package org.preceptor.app.ui.desk;

import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.Blinding;

/**
 * Blind mode in this window. Whoever coordinates may lift it, which lasts until somebody else takes
 * over or the project is closed. Like the rater's name, it is on trust, and locks nothing.
 */
public final class BlindMode {
  private final BooleanProperty mode = new SimpleBooleanProperty();
  private final BooleanProperty lifted = new SimpleBooleanProperty();
  private final BooleanBinding worn = mode.and(lifted.not());
  private final ObservableValue<Author.Person> rater;

  BlindMode(ObservableValue<Author.Person> rater) {
    this.rater = rater;
    rater.subscribe((was, now) -> lifted.set(false));
  }

  /** Whether the project is in blind mode. */
  public ObservableBooleanValue mode() {
    return mode;
  }

  public BooleanProperty lifted() {
    return lifted;
  }

  /** Whether the trainee, the other raters and the models must be kept off the screen now. */
  public BooleanExpression worn() {
    return worn;
  }

  /** All that may be shown of a case. */
  public CaseWork over(CaseWork work) {
    return worn.get() ? Blinding.of(work, rater.getValue()) : work;
  }

  void follow(boolean projectIsBlind) {
    mode.set(projectIsBlind);
  }
}
