package org.preceptor.app.ui.models;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.compute.SetUpGpu;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.DeviceReport;

/** Which device models run on and why, and the setting up of an NVIDIA GPU. */
final class DeviceViewModel {
  private final OptionalProperty<DeviceReport> report = new OptionalProperty<>();
  private final OptionalProperty<Path> libraries = new OptionalProperty<>();
  private final ObjectProperty<DeviceChoice> choice = new SimpleObjectProperty<>(DeviceChoice.AUTO);
  private final StringProperty terms = new SimpleStringProperty("");
  private final Desk desk;
  private final Services services;

  DeviceViewModel(Desk desk) {
    this.desk = desk;
    this.services = desk.services();
  }

  /** Empty until a job has found out. */
  ObservableValue<Optional<DeviceReport>> report() {
    return report;
  }

  ObservableValue<Optional<Path>> libraries() {
    return libraries;
  }

  ObservableValue<DeviceChoice> choice() {
    return choice;
  }

  /** What the user is being asked to agree to, which is empty while nothing is asked. */
  ObservableValue<String> terms() {
    return terms;
  }

  /** The libraries must not change under a model that has loaded them. */
  ObservableValue<Boolean> busy() {
    return Bindings.createBooleanBinding(
        () -> desk.modelJob().busy().getValue() || desk.trainingJob().busy().getValue(),
        desk.modelJob().progress(),
        desk.trainingJob().progress());
  }

  /** Reads the settings and, the first time, asks a job which device it gets. */
  void show() {
    reload();
    if (report.get().isEmpty()) {
      check();
    }
  }

  void check() {
    start(SetUpGpu::check);
  }

  void use(DeviceChoice device) {
    start((gpu, controls) -> gpu.use(device, controls));
  }

  void askToSetUp() {
    services.inOrder().call(() -> gpu().terms(Optional.empty()), terms::set);
  }

  void decline() {
    terms.set("");
  }

  void download() {
    decline();
    start((gpu, controls) -> gpu.download(Optional.empty(), Optional.empty(), controls));
  }

  void takeFromArchive() {
    takeFrom(
        services.files().toOpen("Choose libtorch's archive", "*.zip", "*.whl").stream()
            .findFirst());
  }

  void takeFromFolder() {
    takeFrom(services.files().folder("Choose libtorch's folder, or PyTorch's"));
  }

  void remove() {
    services
        .slow()
        .run(
            () -> gpu().remove(),
            () -> {
              reload();
              check();
            });
  }

  private void takeFrom(Optional<Path> chosen) {
    chosen.ifPresent(
        source -> {
          decline();
          start((gpu, controls) -> gpu.takeFrom(source, Optional.empty(), controls));
        });
  }

  private void start(BiFunction<SetUpGpu, JobControls, DeviceReport> work) {
    desk.modelJob()
        .start(
            Consent.WITHHELD,
            controls -> work.apply(gpu(), controls),
            found -> {
              report.put(found);
              reload();
            });
  }

  private void reload() {
    ComputeSettings settings = new ComputeSettings(services.home());
    services.inOrder().call(settings::libtorch, libraries::set);
    services.inOrder().call(settings::device, choice::set);
  }

  private SetUpGpu gpu() {
    return new SetUpGpu(services.home(), services.weights().settings().effective());
  }
}
