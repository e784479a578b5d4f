package org.preceptor.app.ui.models;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.preceptor.app.download.HubSettings;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.store.domain.BadInputException;

/** The token, proxy and mirror by which downloads reach the hub. */
final class ConnectionViewModel {
  final BooleanProperty open = new SimpleBooleanProperty();
  final StringProperty token = new SimpleStringProperty("");
  final StringProperty proxy = new SimpleStringProperty("");
  final StringProperty mirror = new SimpleStringProperty("");
  final StringProperty problem = new SimpleStringProperty("");

  private final Map<String, StringProperty> fields =
      Map.of(HubSettings.TOKEN, token, HubSettings.PROXY, proxy, HubSettings.ENDPOINT, mirror);
  private final Services services;
  private final Background inOrder;

  ConnectionViewModel(Services services) {
    this.services = services;
    inOrder = services.inOrder();
  }

  void begin() {
    HubSettings settings = services.weights().settings();
    inOrder.call(
        settings::saved,
        saved -> {
          fields.forEach((name, field) -> field.set(saved.getOrDefault(name, "")));
          problem.set(
              fields.keySet().stream()
                  .sorted()
                  .filter(settings::isOverruled)
                  .map(name -> name + " is set on this computer, and is used instead.")
                  .collect(Collectors.joining("\n")));
          open.set(true);
        });
  }

  void save() {
    Map<String, String> typed =
        fields.entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getKey, field -> field.getValue().get()));
    inOrder.call(
        () -> refusalOf(typed),
        refusal -> {
          problem.set(refusal);
          open.set(!refusal.isEmpty());
        });
  }

  private String refusalOf(Map<String, String> typed) {
    try {
      services.weights().settings().save(typed);
      return "";
    } catch (BadInputException e) {
      return Objects.toString(e.getMessage());
    }
  }
}
