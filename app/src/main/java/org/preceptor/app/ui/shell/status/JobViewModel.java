package org.preceptor.app.ui.shell.status;

import java.time.Duration;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.jobs.Progress;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.ui.kit.Optionals;

/** A job's progress, in words. */
record JobViewModel(JobSlot job) {
  ObservableValue<String> activity() {
    return Optionals.text(job.progress(), Progress::activity);
  }

  ObservableValue<Double> fraction() {
    return Optionals.map(job.progress(), Progress::fraction, 0.0);
  }

  ObservableValue<String> timeLeft() {
    return job.progress()
        .map(now -> now.flatMap(Progress::timeLeft).map(JobViewModel::roughly).orElse(""));
  }

  /** Rounded up, and more coarsely the longer it is, so that the figure does not flicker. */
  static String roughly(Duration left) {
    long seconds = left.toSeconds();
    if (seconds < 55) {
      return (seconds / 5 + 1) * 5 + " s left";
    }
    long minutes = (seconds + 59) / 60;
    return minutes < 60 ? minutes + " min left" : minutes / 60 + " h " + minutes % 60 + " min left";
  }
}
