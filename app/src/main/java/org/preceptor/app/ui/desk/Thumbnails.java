package org.preceptor.app.ui.desk;

import java.util.function.Consumer;
import org.preceptor.app.video.Picture;
import org.preceptor.store.domain.timeline.Time;

/** Small pictures of any moment of the open case, which leave the playhead where it is. */
public interface Thumbnails {
  /**
   * Asks for the frame at a time. The latest request wins, and with no video nothing comes. The
   * receiver must copy what it keeps.
   */
  void fetch(Time time, Consumer<Picture> receiver);

  /** Frees the decoder until the next request. */
  void rest();
}
