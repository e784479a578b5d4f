package org.preceptor.app.ui.shell.rater;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.home.Settings;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/**
 * Asks for the rater's name until one has been given on this computer, and again on request. On a
 * shared computer it asks whenever a project is opened. It takes people at their word.
 */
final class RaterViewModel {
  private static final String SHARED = "shared-computer";
  private static final String RECENT = "recent-raters";
  private static final int MOST_RECENT = 6;

  private record Saved(boolean named, boolean shared, List<String> recent) {}

  final BooleanProperty shared = new SimpleBooleanProperty();
  final StringProperty name = new SimpleStringProperty("");
  private final ObjectProperty<List<String>> recent = new SimpleObjectProperty<>(List.of());
  private final BooleanProperty asking = new SimpleBooleanProperty();
  private final BooleanProperty named = new SimpleBooleanProperty(true);
  private final StringProperty problem = new SimpleStringProperty("");
  private final Desk desk;
  private final Background inOrder;
  private final Settings settings;

  RaterViewModel(Desk desk) {
    this.desk = desk;
    inOrder = desk.services().inOrder();
    settings = desk.services().home().settings();
    inOrder.call(
        () ->
            new Saved(
                settings.hasRater(),
                settings.get(SHARED).isPresent(),
                settings
                    .get(RECENT)
                    .or(
                        () ->
                            Optional.of(settings.rater().name()).filter(any -> settings.hasRater()))
                    .stream()
                    .flatMap(String::lines)
                    .toList()),
        saved -> {
          shared.set(saved.shared);
          recent.set(saved.recent);
          named.set(saved.named && !saved.shared);
          asking.set(!named.get());
        });
  }

  ObservableValue<Boolean> asking() {
    return asking;
  }

  /** Whether there is a name to fall back on, so that the question may be left unanswered. */
  ObservableValue<Boolean> named() {
    return named;
  }

  /** The names given here before, the latest first, so that nobody becomes two raters by a slip. */
  ObservableValue<List<String>> recent() {
    return recent;
  }

  void confirm(String known) {
    name.set(known);
    confirm();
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
    List<String> names =
        Stream.concat(
                Stream.of(rater.name()),
                recent.get().stream()
                    .filter(other -> !Names.key(other).equals(Names.key(rater.name()))))
            .limit(MOST_RECENT)
            .toList();
    recent.set(names);
    String askAgain = shared.get() ? "yes" : "";
    inOrder.run(
        () -> {
          settings.setRater(rater);
          settings.put(RECENT, String.join("\n", names));
          settings.put(SHARED, askAgain);
        });
  }
}
