package org.preceptor.app.ui.desk;

import javafx.beans.value.ObservableValue;
import org.preceptor.store.domain.Time;

/** Where the open case is being watched, for the panes that follow the video or move it. */
public interface Playhead {
  /** The start of the frame on show. */
  ObservableValue<Time> position();

  /** Whether frame times are known, as they must be before a phase can be marked. */
  ObservableValue<Boolean> ready();

  void seek(Time time);

  /** The nearest moment at which a frame starts or the video ends. */
  Time snap(Time time);
}
