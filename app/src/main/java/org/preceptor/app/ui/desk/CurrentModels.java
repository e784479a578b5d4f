package org.preceptor.app.ui.desk;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Case;

/** Which kinds of model there are for the open case's procedure. */
public final class CurrentModels {
  private final ObjectProperty<Set<ModelTask>> kinds = new SimpleObjectProperty<>(Set.of());
  private final ObservableValue<Optional<Case>> subject;
  private final Models models;
  private final Background inOrder;

  CurrentModels(Models models, ObservableValue<Optional<Case>> subject, Background inOrder) {
    this.models = models;
    this.subject = subject;
    this.inOrder = inOrder;
    subject.subscribe((was, now) -> reload());
  }

  public ObservableValue<Set<ModelTask>> kinds() {
    return kinds;
  }

  public void reload() {
    subject
        .getValue()
        .ifPresent(open -> inOrder.call(() -> kindsFor(open.procedure().id()), kinds::set));
  }

  private Set<ModelTask> kindsFor(String procedure) {
    return ModelTask.analysing().stream()
        .filter(kind -> models.current(procedure, kind).isPresent())
        .collect(toSet());
  }
}
