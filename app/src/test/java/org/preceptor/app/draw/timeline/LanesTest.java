package org.preceptor.app.draw.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.draw.timeline.Sketches.PROCEDURE;
import static org.preceptor.app.draw.timeline.Sketches.RUN;
import static org.preceptor.app.draw.timeline.Sketches.fills;
import static org.preceptor.app.draw.timeline.Sketches.scale;
import static org.preceptor.app.draw.timeline.Sketches.texts;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class LanesTest {
  /** Ten pixels a second, after 100 for names, and room for five rows of 18 and two gaps of 5. */
  private static final TimeScale MAP =
      new TimeScale(TimeRange.ofSeconds(0, 100), new Box(100, 0, 1000, 100));

  private final AttentionMap map = AttentionMap.of(RUN, PROCEDURE);

  private static List<Shape.Fill> cells(List<Shape> shapes) {
    return fills(shapes).stream()
        .filter(fill -> fill.colour().rgb() == Palette.DARK.accent().rgb())
        .toList();
  }

  @Test
  void theMapHasARowForEachDescriptionShadedAgainstItsLevelsStrongest() {
    List<Shape> shapes = map.layOut(MAP, 0, Palette.DARK);

    assertThat(texts(shapes))
        .containsExactly("Looping", "Pulling", "Looping → Pulling", "needle", "thread");
    // 0.2 is 25% of 0.8, and 0.3 is 43% of 0.7.
    assertThat(cells(shapes))
        .extracting(cell -> Percent.of(cell.colour().opacity()))
        .containsExactly("100%", "25%", "100%", "43%", "100%");
    assertThat(cells(shapes)).allMatch(cell -> cell.box().x() == 100 && cell.box().right() == 499);
  }

  @Test
  void aPointerOnTheMapFindsThatRowsDescriptionAndTrueWeight() {
    assertThat(map.at(Time.ofSeconds(5), 70, 100))
        .contains(new MemoryLevel.Weighted("needle", "needle", "A curved needle.", 0.3));
    assertThat(map.at(Time.ofSeconds(5), 38, 100)).as("in a gap between levels").isEmpty();
  }

  @Test
  void allLevelsAreSqueezedToFitButOneLevelKeepsItsNames() {
    assertThat(map.heightIn(20)).isEqualTo(20);
    assertThat(map.only(MemoryLevel.UNITS).heightIn(20)).isEqualTo(26);
  }

  @Test
  void theWorkOfDrawingFiveThousandSegmentsIsBoundedByTheWidth() {
    List<Segment> segments =
        IntStream.range(0, 5000)
            .mapToObj(i -> new Segment(i % 2 == 0 ? "loop" : "pull", TimeRange.ofSeconds(i, i + 1)))
            .toList();
    List<Attention> attention =
        segments.stream()
            .map(each -> new Attention(each.range(), Map.of(each.phase(), 1.0), Map.of(), Map.of()))
            .toList();
    PhaseRun run = new PhaseRun(RUN.model(), new Track(segments), attention);
    TimeScale scale = scale(0, 5000, 500);

    assertThat(PhaseRibbon.layOut(run.track(), PROCEDURE, scale, Palette.DARK))
        .as("the well, and a block for each pixel")
        .hasSize(501);
    assertThat(cells(AttentionMap.of(run, PROCEDURE).layOut(scale, 0, Palette.DARK)))
        .as("two rows of 4-pixel cells, each the mean of weights that alternate")
        .hasSizeBetween(240, 250)
        .allMatch(cell -> Math.abs(cell.colour().opacity() - 0.5) < 0.1);
  }

  @Test
  void commentsAndTakeoversAreToldApartWithoutColour() {
    Comment good = Comment.at(Time.ofSeconds(10), Comment.Kind.STRENGTH, "Test text.");
    Comment weak = Comment.at(Time.ofSeconds(90), Comment.Kind.IMPROVE, "Test text.");
    TimeScale scale = scale(0, 100, 1000);

    assertThat(
            texts(
                RemarkRow.layOut(
                    List.of(good, weak),
                    List.of(TimeRange.ofSeconds(30, 60)),
                    scale,
                    Palette.DARK)))
        .containsExactly("Supervisor took over", "+", "!");
  }
}
