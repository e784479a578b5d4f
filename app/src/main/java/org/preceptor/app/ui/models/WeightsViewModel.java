package org.preceptor.app.ui.models;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.inference.api.Pretrained;

/**
 * The pretrained weights on this computer, and the ways to get more. A download holds no other work
 * up.
 */
final class WeightsViewModel {
  private final ObjectProperty<List<PretrainedWeights.Stock>> stocks =
      new SimpleObjectProperty<>(List.of());
  private final Services services;
  private final JobSlot job;
  private final ConnectionViewModel connection;

  /** Whether weights from a folder are copied here, rather than read where they are. */
  final BooleanProperty copy = new SimpleBooleanProperty(true);

  WeightsViewModel(Desk desk) {
    services = desk.services();
    job = new JobSlot(services);
    connection = new ConnectionViewModel(services);
    desk.onClose(job::cancel);
    // What has arrived is kept, however the work ended.
    job.busy()
        .subscribe(
            (was, busy) -> {
              if (!busy) {
                reload();
              }
            });
  }

  ObservableValue<List<PretrainedWeights.Stock>> stocks() {
    return stocks;
  }

  JobSlot job() {
    return job;
  }

  ConnectionViewModel connection() {
    return connection;
  }

  void reload() {
    services
        .inOrder()
        .call(
            () -> Stream.of(Pretrained.values()).map(services.weights()::stock).toList(),
            stocks::set);
  }

  /** The button stands beside the size and the licence, so pressing it is the user's consent. */
  void download(Pretrained weights) {
    job.start(
        asked -> true,
        controls -> controls.obtain(services.weights(), List.of(weights)),
        folders -> services.notices().goodNews(weights.repository() + " is ready."));
  }

  void takeFromFolder() {
    boolean copied = copy.get();
    services
        .files()
        .folder("Choose a model's folder, or a Hugging Face cache")
        .ifPresent(
            folder ->
                job.start(
                    Consent.WITHHELD,
                    controls ->
                        services
                            .weights()
                            .takeFrom(folder, Optional.empty(), copied, controls.monitor()),
                    taken ->
                        services
                            .notices()
                            .goodNews(
                                "Found "
                                    + taken.stream()
                                        .map(each -> each.weights().repository())
                                        .collect(Collectors.joining(", "))
                                    + ".")));
  }

  void remove(Pretrained weights) {
    job.start(
        Consent.WITHHELD,
        controls -> {
          services.weights().remove(weights);
          return weights;
        },
        removed -> {});
  }
}
