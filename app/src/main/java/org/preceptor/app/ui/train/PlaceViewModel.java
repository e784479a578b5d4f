package org.preceptor.app.ui.train;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.workflow.models.compute.ComputeSettings;

/** Where a new run is to be trained: on this computer or, if it has Slurm, on the cluster. */
final class PlaceViewModel {
  final BooleanProperty onCluster = new SimpleBooleanProperty();

  /** What to pass to {@code sbatch}. */
  final StringProperty options = new SimpleStringProperty("");

  private final BooleanProperty offered = new SimpleBooleanProperty();
  private final ComputeSettings settings;
  private final Background inOrder;

  PlaceViewModel(Services services, BooleanSupplier hasSlurm) {
    this.settings = new ComputeSettings(services.home());
    this.inOrder = services.inOrder();
    inOrder.call(hasSlurm::getAsBoolean, offered::set);
    inOrder.call(() -> String.join(" ", settings.cluster().options()), options::set);
  }

  ObservableValue<Boolean> offered() {
    return offered;
  }

  /** Keeps the options for later runs too. Wrong ones become a notice, and nothing follows. */
  void settle(Consumer<Compute> next) {
    boolean remote = onCluster.get();
    String typed = options.get();
    inOrder.call(
        () -> {
          if (!remote) {
            return settings.usual();
          }
          settings.setClusterOptions(typed);
          return settings.usualOnCluster();
        },
        next);
  }
}
