package org.preceptor.app.ui.shell.status;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.ui.kit.Parts;

/** A job's bar, activity, time left and Cancel button. It takes no room while nothing runs. */
public final class JobView extends HBox {
  public JobView(JobSlot job) {
    this(job, Optional.of("Cancel"));
  }

  /** {@code stop} is what its button says, if it has one. */
  public JobView(JobSlot job, Optional<String> stop) {
    JobViewModel model = new JobViewModel(job);
    getStyleClass().addAll("row", "job");
    ProgressBar bar = new ProgressBar();
    bar.progressProperty().bind(model.fraction());
    // Cancel comes before the words, whose length changes, so that it holds still to be clicked.
    getChildren().add(bar);
    stop.ifPresent(
        word -> getChildren().add(Parts.button(word, job::cancel, Styles.SMALL, Styles.FLAT)));
    getChildren().addAll(Parts.label(model.activity()), Parts.label(model.timeLeft(), "muted"));
    Parts.shownWhen(job.busy(), this);
  }
}
