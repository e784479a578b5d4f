package org.preceptor.store.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.store.domain.Samples.CHOLECYSTECTOMY;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.RATER_B;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Mark.Layer;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.json.Documents;

class MarkSetTest {
  private static final LaneLabel HOOK = new LaneLabel("instruments", "Hook");
  private static final LaneLabel BAG = new LaneLabel("instruments", "Specimen bag");
  private static final BoundingBox LEFT = new BoundingBox(0, 0, 0.5, 1);
  private static final BoundingBox RIGHT = new BoundingBox(0.5, 0, 0.5, 1);
  private static final Author.Model MODEL = new Author.Model("m");

  @Test
  void aUnitFindsItsLabelHoweverItIsSpelt() {
    assertThat(CHOLECYSTECTOMY.laneLabel("specimen bag")).contains(BAG);
    assertThat(CHOLECYSTECTOMY.laneLabel("SpecimenBag")).contains(BAG);
    assertThat(CHOLECYSTECTOMY.laneLabel("liver bed")).isEmpty();
  }

  @Test
  void aLabelIsInOneLaneOnly() {
    List<Lane> lanes =
        List.of(new Lane("a", "A", List.of("Hook")), new Lane("b", "B", List.of("hook")));
    assertThatThrownBy(() -> CHOLECYSTECTOMY.withLanes(lanes)).hasMessageContaining("given twice");
  }

  @Test
  void aBuiltInProceduresOwnLaneTakesThePlaceOfTheBuiltInOne() {
    Lane own = new Lane("instruments", "Tools", List.of("Stapler"));
    assertThat(Definitions.withBuiltInLanes(CHOLECYSTECTOMY.withLanes(List.of(own))).lanes())
        .extracting(Lane::name)
        .containsExactly("Tools", "Actions", "Events");
  }

  @Test
  void noMarkMeansAbsentOnlyWhereItWasLookedFor() {
    MarkSet marks = flags(2, 4, 0, 10);
    assertThat(marks.presence(HOOK).at(Time.ofSeconds(2))).contains(true);
    assertThat(marks.presence(HOOK).at(Time.ofSeconds(4))).contains(false);
    assertThat(marks.presence(HOOK).at(Time.ofSeconds(10))).isEmpty();
    assertThat(marks.presence(BAG).at(Time.ofSeconds(2))).isEmpty();
  }

  @Test
  void boxesSayWhetherItIsThereOnlyWhereFlagsDoNot() {
    Presence hook =
        flags(0, 1, 0, 5).plus(boxes(4, 7, LEFT)).plus(boxes(6, 8, RIGHT)).presence(HOOK);
    assertThat(hook.at(Time.ofSeconds(4))).contains(false);
    assertThat(hook.at(Time.ofSeconds(5))).contains(true);
    assertThat(hook.boxesAt(Time.ofSeconds(6))).containsExactly(LEFT, RIGHT);
    assertThat(hook.boxesAt(Time.ofSeconds(7))).containsExactly(RIGHT);
    assertThat(hook.boxesAt(Time.ofSeconds(8))).isEmpty();
  }

  @Test
  void newerFlagsHoldWhereTheyLookedAndOlderOnesElsewhere() {
    Random random = new Random(15);
    for (int trial = 0; trial < 200; trial++) {
      MarkSet older = randomFlags(random);
      MarkSet newer = randomFlags(random);
      MarkSet updated = older.updatedBy(newer);
      assertThat(updated.updatedBy(newer)).isEqualTo(updated);
      for (int second = 0; second < 20; second++) {
        Time time = Time.ofSeconds(second);
        assertThat(updated.presence(HOOK).at(time))
            .isEqualTo(newer.presence(HOOK).at(time).or(() -> older.presence(HOOK).at(time)));
      }
    }
  }

  @Test
  void theReferenceTakesFlagsAndBoxesEachFromOneRaterAndNothingFromAModel() {
    MarkSet first = flags(0, 1, 0, 5);
    MarkSet second = flags(2, 3, 0, 5).plus(boxes(2, 3, LEFT));

    assertThat(work(Optional.empty(), first, second).reference().marks())
        .isEqualTo(first.plus(boxes(2, 3, LEFT)));
    assertThat(Reference.marksOf(work(Optional.empty(), first, second)))
        .extracting(AuthoredMarks::author)
        .containsExactly(RATER_A, RATER_B);
    assertThat(work(Optional.of(RATER_B), first, second).reference().marks()).isEqualTo(second);
    assertThat(work(Optional.of(MODEL), MarkSet.EMPTY, MarkSet.EMPTY).reference().marks())
        .isEqualTo(MarkSet.EMPTY);
  }

  @Test
  void aBlindRaterSeesOnlyTheirOwnMarks() {
    CaseWork work = work(Optional.empty(), flags(0, 1, 0, 5), flags(2, 3, 0, 5));
    assertThat(Blinding.of(work, RATER_B).allMarks())
        .extracting(AuthoredMarks::author)
        .containsExactly(RATER_B);
  }

  @Test
  void storedMarksAreRead() {
    String stored =
        """
        {"author": {"kind": "model", "name": "m"}, "marks": {
          "marks": [{"lane": "instruments", "label": "Hook", "start": {"micros": 0}, "end": null,
                     "box": {"x": 0, "y": 0, "width": 0.5, "height": 1}, "confidence": 0.5}],
          "coverage": [{"lane": "instruments", "label": "Hook", "layer": "BOXES", "every": {"micros": 5},
                        "ranges": [{"start": {"micros": 0}, "end": {"micros": 1000000}}]}]}}
        """;
    AuthoredMarks marks =
        new AuthoredMarks(
            MODEL,
            new MarkSet(
                List.of(halfSure(Mark.at(HOOK, Time.ZERO).withBox(LEFT))),
                List.of(
                    new Coverage(
                        "instruments",
                        "Hook",
                        Layer.BOXES,
                        List.of(TimeRange.ofSeconds(0, 1)),
                        Optional.of(new Time(5))))));
    assertThat(Documents.read(stored, AuthoredMarks.class)).isEqualTo(marks);
    assertThat(Documents.read(Documents.write(marks), AuthoredMarks.class)).isEqualTo(marks);
  }

  private static CaseWork work(Optional<Author> chosen, MarkSet first, MarkSet second) {
    return new CaseWork(
        Samples.caseNamed("a"),
        List.of(),
        List.of(),
        List.of(new AuthoredMarks(RATER_A, first), new AuthoredMarks(RATER_B, second)),
        List.of(new AuthoredMarks(MODEL, flags(0, 5, 0, 5))),
        List.of(),
        List.of(),
        chosen,
        false);
  }

  private static MarkSet randomFlags(Random random) {
    int[] times = random.ints(0, 20).distinct().limit(4).sorted().toArray();
    return flags(times[1], times[2], times[0], times[3]);
  }

  private static MarkSet flags(int start, int end, int lookedFrom, int lookedTo) {
    return new MarkSet(
        List.of(Mark.over(HOOK, TimeRange.ofSeconds(start, end))),
        List.of(
            Coverage.of(HOOK, Layer.FLAGS, List.of(TimeRange.ofSeconds(lookedFrom, lookedTo)))));
  }

  private static MarkSet boxes(int start, int end, BoundingBox box) {
    return new MarkSet(
        List.of(Mark.over(HOOK, TimeRange.ofSeconds(start, end)).withBox(box)), List.of());
  }

  private static Mark halfSure(Mark mark) {
    return new Mark(
        mark.lane(), mark.label(), mark.start(), mark.end(), mark.box(), OptionalDouble.of(0.5));
  }
}
