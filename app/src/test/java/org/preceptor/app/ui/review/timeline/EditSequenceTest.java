package org.preceptor.app.ui.review.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/** Seeded sequences of every edit, made through the view model and saved in a real store. */
class EditSequenceTest extends OnATimeline {
  private static final int EDITS = 40;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void anySequenceOfEditsUndoneRestoresTheTrackAndSegmentsNeverOverlap(long seed) {
    analyse();
    bench.open(subject);
    Random random = new Random(seed);
    List<AuthoredTrack> states = new ArrayList<>(List.of(storedTrack()));
    for (int edit = 0; edit < EDITS; edit++) {
      editAtRandom(random);
      AuthoredTrack now = storedTrack();
      assertSound(now.track());
      if (!now.equals(states.get(states.size() - 1))) {
        states.add(now);
      }
    }
    assertThat(states).hasSizeGreaterThan(EDITS / 3);

    for (int state = states.size() - 2; state >= 0; state--) {
      history.undo();
      assertThat(storedTrack()).isEqualTo(states.get(state));
    }
    history.undo();
    assertThat(storedTrack()).isEqualTo(states.get(0));
    states.forEach(state -> history.redo());
    assertThat(storedTrack()).isEqualTo(states.get(states.size() - 1));
  }

  private void assertSound(Track track) {
    assertThat(track.segments().stream().flatMap(each -> Stream.of(each.start(), each.end())))
        .isSorted()
        .allMatch(edge -> edge.micros() % 40_000 == 0 && edge.seconds() <= 4);
  }

  private void editAtRandom(Random random) {
    seek(random.nextDouble(4));
    Time now = playhead.position.get();
    String phase = List.of(FIRST, SECOND, THIRD).get(random.nextInt(3));
    view.selection.set(Optional.empty());
    if (random.nextBoolean()) {
      drag.selectFrom(random.nextInt(400));
      drag.moveTo(random.nextInt(400));
      drag.release();
    }
    switch (random.nextInt(9)) {
      case 0 -> edits.startPhase(phase);
      case 1 -> edits.target().ifPresent(range -> edits.relabel(range, phase));
      case 2 -> edits.target().ifPresent(edits::clear);
      case 3 -> edits.split(now);
      case 4 -> edits.mergeIntoPrevious(now);
      case 5 -> edits.mergeIntoNext(now);
      case 6 -> edits.adopt(view.selection.get());
      case 7 -> edits.pullBoundary();
      default -> {
        edits.boundaryNearest(now).ifPresent(at -> drag.takeHold(DragViewModel.Handles.OWN, at));
        drag.moveTo(random.nextInt(-50, 450));
        drag.release();
      }
    }
  }
}
