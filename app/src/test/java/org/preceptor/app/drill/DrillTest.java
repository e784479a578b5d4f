package org.preceptor.app.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;

@PropertyDefaults(tries = 150)
class DrillTest {
  private static final Procedure PROCEDURE = Definitions.procedure("drill");
  private static final Rubric OSATS = Definitions.rubric("osats");

  @Property(seed = "1")
  void phasesRepeatForTwoToFourRingsAndFillFortyToSeventySeconds(@ForAll long seed) {
    List<Segment> segments = new Drill(seed, 1).track().segments();

    assertThat(segments.size()).isIn(10, 15, 20);
    Time end = Time.ZERO;
    for (int i = 0; i < segments.size(); i++) {
      assertThat(segments.get(i).phase()).isEqualTo(PROCEDURE.phaseIds().get(i % 5));
      assertThat(segments.get(i).start()).isEqualTo(end);
      assertThat(segments.get(i).range().length().seconds()).isGreaterThanOrEqualTo(2);
      end = segments.get(i).end();
    }
    assertThat(end.seconds()).isBetween(40.0, 70.0);
  }

  @Property(seed = "2")
  void everyRingEndsOnItsTargetPeg(@ForAll long seed) {
    Drill drill = new Drill(seed, 2);
    List<Point> rings = drill.scenes().get(drill.scenes().size() - 1).rings();

    for (int ring = 0; ring < rings.size(); ring++) {
      assertThat(rings.get(ring).distanceTo(drill.task().targets().get(ring))).isLessThan(1);
    }
  }

  @Property(seed = "3")
  void theAssessmentAnswersAllOfOsatsInAShortNarrative(@ForAll long seed) {
    Assessment assessment = new Drill(seed, 3).assessment();

    OSATS.check(assessment);
    assertThat(assessment.unanswered(OSATS)).isEmpty();
    assertThat(assessment.narrative().split(" ", -1)).hasSizeLessThan(70);
    assertThat(assessment.narrative()).matches("([A-Z][a-z, ]+\\. ?){3,5}");
  }

  @Property(seed = "4")
  void theNarrativeTellsOfBentPegsAndDropsExactlyWhenTheScenesShowThem(@ForAll long seed) {
    Drill drill = new Drill(seed, 4);
    List<Scene> scenes = drill.scenes();
    boolean bent = scenes.get(scenes.size() - 1).pegs().stream().anyMatch(peg -> peg.lean() != 0);
    // No peg stands within 70 of the middle, and a carried ring stays well above the board.
    boolean dropped =
        scenes.stream()
            .map(scene -> scene.rings().get(scene.inPlay()))
            .anyMatch(ring -> ring.z() == 0 && Math.abs(ring.x()) < 45);

    assertThat(drill.assessment().narrative().matches("(?i).*\\brough.*")).isEqualTo(bent);
    assertThat(drill.assessment().narrative().contains("dropped")).isEqualTo(dropped);
  }

  @Example
  void scoresFollowFromConductAlone() {
    Conduct faultless = new Conduct(3, 0, 0, 0, 0, 0, 0);
    Conduct onlyRough = new Conduct(3, 0, 0, 0, 0, 6, 0);

    assertThat(points(faultless)).containsExactly(5, 5, 5, 5, 5, 5, 5);
    assertThat(points(onlyRough)).containsExactly(1, 5, 5, 5, 5, 5, 5);
    // One of six faults at its worst is a severity of 0.17, which passes the first threshold.
    assertThat(Scoring.overall(onlyRough)).isEqualTo(4);
  }

  @Example
  void anySixDrillsInARowIncludeAGoodAndAPoorOne() {
    for (int seed = 2020; seed < 2030; seed++) {
      long series = seed;
      var scores =
          IntStream.rangeClosed(1, 6)
              .map(number -> Scoring.overall(new Drill(series, number).conduct()))
              .summaryStatistics();
      assertThat(scores.getMin()).isLessThanOrEqualTo(2);
      assertThat(scores.getMax()).isGreaterThanOrEqualTo(4);
    }
  }

  /** A record of one drill. If it changes, the starter models have to be trained again. */
  @Example
  void theGeneratorIsFrozen() {
    Drill drill = new Drill(2026, 1);

    assertThat(drill.scenes()).hasSize(1019);
    assertThat(drill.conduct())
        .isEqualTo(
            new Conduct(
                4,
                7.592798227510016,
                797.2292958210509,
                0.2934249263984298,
                7,
                7,
                160.59850804258664));
  }

  private static List<Integer> points(Conduct conduct) {
    return Scoring.items(conduct).values().stream().map(s -> s.points().orElseThrow()).toList();
  }
}
