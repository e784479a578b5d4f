package org.preceptor.app.ui.shell.status;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.jobs.Progress;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Parts;

/** The running jobs, and where models run. */
public final class StatusBar extends HBox {
  public StatusBar(Desk desk) {
    getStyleClass().addAll("row", "status-bar");
    Label folder = Parts.label(desk.project().folder().toString(), "muted");
    ObservableValue<Optional<Progress.Device>> used = desk.modelJob().device();
    Label device =
        Parts.label(
            used.map(
                now -> now.map(it -> "Models: " + it.name()).orElse("Models run on this computer")),
            "muted");
    device
        .tooltipProperty()
        .bind(used.map(now -> now.map(it -> new Tooltip(it.reason())).orElse(null)));
    device.setGraphic(new FontIcon(Feather.CPU));
    device.setMinWidth(USE_PREF_SIZE);
    JobView modelJob = new JobView(desk.modelJob());
    JobView videoJob = new JobView(desk.videoJob());
    JobView trainingJob = new JobView(desk.trainingJob(), Optional.of("Pause"));
    getChildren()
        .addAll(
            Parts.shownWhen(
                modelJob
                    .visibleProperty()
                    .or(videoJob.visibleProperty())
                    .or(trainingJob.visibleProperty())
                    .not(),
                folder),
            // Their activities name cases and models.
            Parts.shownWhen(
                desk.blindMode().worn().not(), Parts.row("jobs", trainingJob, modelJob)),
            videoJob,
            Parts.spring(),
            Parts.withId("device", device));
  }
}
