package org.preceptor.app.ui.desk;

import javafx.beans.value.ObservableValue;
import org.preceptor.store.domain.timeline.Time;

/** Where the open case is being watched, for the panes that follow the video or move it. */
public interface Playhead {
  /** The start of the frame on show. */
  ObservableValue<Time> position();

  /** Whether frame times are known, as they must be before a phase can be marked. */
  ObservableValue<Boolean> ready();

  ObservableValue<Boolean> playing();

  void pause();

  void seek(Time time);

  /** When the frame that shows at this time ends. With no video, it is the time itself. */
  Time frameAfter(Time time);

  /** The first frame that starts at this time or later, and so lies within what starts then. */
  default Time frameFrom(Time time) {
    return snap(time).equals(time) ? time : frameAfter(time);
  }

  /** The nearest moment at which a frame starts or the video ends. */
  Time snap(Time time);
}
