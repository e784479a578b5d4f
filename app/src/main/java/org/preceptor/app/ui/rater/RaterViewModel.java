package org.preceptor.app.ui.rater;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.home.Settings;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;

/** Asks for the rater's name until one has been given on this computer, and again on request. */
final class RaterViewModel {
  private final BooleanProperty asking = new SimpleBooleanProperty();
  private final BooleanProperty named = new SimpleBooleanProperty(true);
  private final StringProperty name = new SimpleStringProperty("");
  private final StringProperty problem = new SimpleStringProperty("");
  private final Desk desk;
  private final Settings settings;

  RaterViewModel(Desk desk) {
    this.desk = desk;
    settings = desk.services().home().settings();
    desk.services()
        .inOrder()
        .call(
            settings::hasRater,
            known -> {
              named.set(known);
              asking.set(!known);
            });
  }

  ObservableValue<Boolean> asking() {
    return asking;
  }

  /** Whether there is a name to fall back on, so that the question may be left unanswered. */
  ObservableValue<Boolean> named() {
    return named;
  }

  StringProperty name() {
    return name;
  }

  /** Why the name was refused, or empty. */
  ObservableValue<String> problem() {
    return problem;
  }

  void ask() {
    name.set(desk.rater().get().name());
    problem.set("");
    asking.set(true);
  }

  void cancel() {
    asking.set(!named.get());
  }

  void confirm() {
    Author.Person rater;
    try {
      rater = new Author.Person(name.get());
    } catch (BadInputException refused) {
      problem.set(refused.getMessage());
      return;
    }
    desk.rater().set(rater);
    named.set(true);
    asking.set(false);
    desk.services().inOrder().run(() -> settings.setRater(rater));
  }
}
