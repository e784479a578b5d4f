package org.preceptor.app.ui.cases;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import org.controlsfx.control.textfield.AutoCompletionBinding;
import org.controlsfx.control.textfield.TextFields;
import org.preceptor.store.domain.Names;

/** Offers known names under a text box as it is typed in, so that nobody becomes two by a slip. */
final class NameCompletion {
  private NameCompletion() {}

  /** {@code known} is read as the box takes the focus, and the popup is made only then. */
  static void addTo(TextField field, Supplier<Stream<String>> known) {
    // ControlsFX asks for suggestions on a thread of its own.
    AtomicReference<List<String>> names = new AtomicReference<>();
    field
        .focusedProperty()
        .subscribe(
            (was, now) -> {
              if (now && names.getAndSet(known.get().toList()) == null) {
                AutoCompletionBinding<String> popup =
                    TextFields.bindAutoCompletion(
                        field,
                        request ->
                            matches(Objects.requireNonNull(names.get()), request.getUserText()));
                popup.setDelay(0);
                popup.prefWidthProperty().bind(field.widthProperty());
              }
            });
  }

  /**
   * Those with a word that begins as typed. A name that is typed in full gets none, since Enter or
   * Tab would then make "Trainee 1" into "Trainee 10".
   */
  static List<String> matches(List<String> names, String typed) {
    String key = Names.key(typed);
    if (key.isEmpty() || names.contains(typed)) {
      return List.of();
    }
    return names.stream()
        .filter(name -> (" " + Names.key(name)).contains(" " + key))
        .distinct()
        .sorted(
            Comparator.comparing((String name) -> !Names.key(name).equals(key))
                .thenComparing(Names::compareNaturally))
        .toList();
  }
}
