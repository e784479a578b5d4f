package org.preceptor.app.ui.review.player;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.preceptor.app.ui.kit.FrameRelay;
import org.preceptor.app.video.Playback;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.VideoFile;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;

/** A recording that is being played, and whose news arrives on the JavaFX thread. */
record PlayingVideo(Recording recording, Playback playback, FrameRelay relay) {
  static PlayingVideo start(
      Recording recording, Size room, Executor window, Playback.Listener listener) {
    FrameRelay relay = new FrameRelay(window, listener);
    return new PlayingVideo(recording, Playback.start(recording, room, relay), relay);
  }

  /** The start of the frame that lies so many after the one at this time, within the video. */
  Time stepped(Time time, int frames) {
    int wanted = recording.frameAt(time) + frames;
    return recording.startOf(Math.max(0, Math.min(recording.frameCount() - 1, wanted)));
  }

  Time frameAfter(Time time) {
    return recording.endOf(recording.frameAt(time));
  }

  Time snap(Time time) {
    Time start = stepped(time, 0);
    Time end = frameAfter(time);
    return time.micros() - start.micros() <= end.micros() - time.micros() ? start : end;
  }

  /** What is amiss with files that play all the same, or nothing. */
  String warning(List<VideoPart> asAdded) {
    List<String> sentences = new ArrayList<>();
    for (int part = 0; part < asAdded.size(); part++) {
      VideoFile file = recording.parts().get(part);
      Path name = file.path().getFileName();
      if (file.truncated()) {
        sentences.add(
            "%s is cut short, and plays only as far as %s."
                .formatted(name, file.duration().clock()));
      }
      if (!file.fingerprint().equals(asAdded.get(part).fingerprint())) {
        sentences.add(name + " has changed since it was added, so its phases may not line up.");
      }
    }
    return String.join(" ", sentences);
  }

  void close() {
    relay.cut();
    playback.close();
  }
}
