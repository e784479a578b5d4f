package org.preceptor.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.store.domain.Samples.RATER_A;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.domain.timeline.Time;

class LaneDocumentsTest {
  private static final LaneLabel HOOK = new LaneLabel(Lane.INSTRUMENTS, "Hook");
  private static final String BYTES =
      "SELECT (SELECT total(length(document)) FROM revisions) + (SELECT total(length(document))"
          + " FROM mark_blocks)";

  @TempDir Path folder;

  @Test
  void editingOneMarkAmongTwentyThousandStoresAFiftiethOfThemAndPurgingLeavesNone() {
    Random random = new Random(1);
    List<Mark> marks =
        IntStream.range(0, 20_000)
            .mapToObj(
                i ->
                    Mark.at(HOOK, new Time(40_000L * random.nextInt(60_000)))
                        .withBox(new BoundingBox(random.nextDouble(0.5), 0.1, 0.2, 0.2)))
            .toList();
    LaneMarks lane = new LaneMarks(RATER_A, Lane.INSTRUMENTS, new MarkSet(marks, List.of()));
    Case subject = Samples.caseNamed("op");
    Path file = folder.resolve("project.db");
    try (Store store = SqliteStore.open(file, folder, Clock.systemUTC());
        Database database = new Database(file)) {
      store.cases().save(subject, RATER_A);
      store.work().save(subject.id(), lane);
      double whole = bytes(database);

      for (Mark mark : marks.subList(0, 3)) {
        double before = bytes(database);
        lane = lane.with(lane.marks().without(mark).with(mark.withLabel("Grasper")));
        store.work().save(subject.id(), lane);
        assertThat(bytes(database) - before).isLessThan(whole / 50);
      }

      assertThat(store.work().on(subject.id()).byPeople()).containsExactly(lane);
      assertThat(store.work().history(subject.id()))
          .last()
          .extracting(each -> each.change().summary())
          .isEqualTo("Added 1 mark; Removed 1 mark");
      store.bin().delete(subject.id(), RATER_A);
      store.bin().purge(subject.id(), RATER_A);
      assertThat(bytes(database)).isZero();
    }
  }

  private static double bytes(Database database) {
    return database.read(sql -> sql.select(BYTES).mapTo(double.class).one());
  }
}
