package org.preceptor.app.ui.shell.status;

import java.util.Optional;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.preceptor.app.jobs.Progress;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.WindowWords;

/** The running jobs, and where models run. It takes no room while nothing runs. */
public final class StatusBar extends HBox {
  public StatusBar(Desk desk) {
    getStyleClass().addAll("row", "status-bar");
    ObservableValue<Optional<Progress.Device>> used = desk.modelJob().device();
    Label device = Parts.label(Optionals.text(used, Progress.Device::name), "muted");
    device
        .tooltipProperty()
        .bind(
            used.map(now -> now.map(it -> new Tooltip(WindowWords.of(it.reason()))).orElse(null)));
    device.setMinWidth(USE_PREF_SIZE);
    JobView modelJob = new JobView(desk.modelJob());
    JobView videoJob = new JobView(desk.videoJob());
    JobView trainingJob = new JobView(desk.trainingJob(), Optional.of("Pause"));
    // Their activities name cases and models.
    BooleanExpression models =
        modelJob
            .visibleProperty()
            .or(trainingJob.visibleProperty())
            .and(desk.blindMode().worn().not());
    getChildren()
        .addAll(
            Parts.shownWhen(models, Parts.row("jobs", trainingJob, modelJob)),
            videoJob,
            Parts.spring(),
            Parts.shownWhen(models, Parts.withId("device", device)));
    Parts.shownWhen(models.or(videoJob.visibleProperty()), this);
  }
}
