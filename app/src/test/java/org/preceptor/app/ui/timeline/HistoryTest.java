package org.preceptor.app.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.Track;

class HistoryTest {
  @Property(seed = "1", tries = 100)
  void undoingEveryEditEmptiesTheTrackAndRedoingRestoresIt(
      @ForAll @Size(max = 30) List<@IntRange(max = 59) Integer> seconds) {
    History history = History.startingAt(Track.EMPTY);
    for (int second : seconds) {
      history =
          history.edited(
              history
                  .current()
                  .startPhase("p" + second % 3, Time.ofSeconds(second), Time.ofSeconds(60)));
    }
    Track edited = history.current();

    for (int i = 0; i < seconds.size(); i++) {
      history = history.undone();
    }
    assertThat(history.current()).isEqualTo(Track.EMPTY);
    for (int i = 0; i < seconds.size(); i++) {
      history = history.redone();
    }
    assertThat(history.current()).isEqualTo(edited);
  }
}
