package org.preceptor.app.draw.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.preceptor.app.draw.timeline.Sketches.PROCEDURE;
import static org.preceptor.app.draw.timeline.Sketches.RUN;
import static org.preceptor.app.draw.timeline.Sketches.fills;
import static org.preceptor.app.draw.timeline.Sketches.scale;
import static org.preceptor.app.draw.timeline.Sketches.texts;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.slide.VideoOverlay;
import org.preceptor.store.domain.timeline.Time;

class LayoutTest {
  private static List<Shape> ribbon(TimeScale scale) {
    return PhaseRibbon.layOut(RUN.track(), PROCEDURE, scale, Palette.DARK);
  }

  @Test
  void aWideBlockGivesItsMarkNameAndConfidence() {
    assertThat(texts(ribbon(scale(0, 100, 1000))))
        .containsExactly("1 Looping · 94%", "P Pulling · 47%");
  }

  @Test
  void aNarrowBlockKeepsItsMarkSoThatColourIsNotTheOnlyCue() {
    assertThat(texts(ribbon(scale(0, 100, 40)))).containsExactly("1", "P");
  }

  @Test
  void halfTheConfidenceIsHalfTheBar() {
    List<Shape.Fill> fills = fills(ribbon(scale(0, 100, 1000)));

    // After the well, each segment has a bar and then a block. 0.47 is half of 0.94.
    assertThat(fills.get(3).box().height())
        .isCloseTo(fills.get(1).box().height() / 2, within(1e-9));
  }

  @Test
  void aZoomedRibbonIsCutAtTheEdgesOfWhatIsVisible() {
    List<Shape.Fill> fills = fills(ribbon(scale(30, 50, 200)));

    // 10 pixels a second: the boundary at 40 s is at 100, less the hairline between blocks.
    assertThat(fills.get(2).box()).extracting(Box::x, Box::right).containsExactly(0.0, 99.0);
    assertThat(fills.get(4).box()).extracting(Box::x, Box::right).containsExactly(100.0, 199.0);
  }

  @Test
  void theAxisUsesRoundTimesAtEveryZoom() {
    assertThat(texts(TimeAxis.layOut(scale(0, 6 * 3600, 420), Palette.DARK)))
        .containsExactly("0:00", "1:00:00", "2:00:00", "3:00:00", "4:00:00", "5:00:00");
    assertThat(texts(TimeAxis.layOut(scale(724.05, 724.4, 350), Palette.DARK)))
        .containsExactly("12:04.10", "12:04.20", "12:04.30");
  }

  @Property(seed = "1", tries = 200)
  void axisLabelsNeverTouchOrLeaveTheBox(
      @ForAll @IntRange(max = 21_600) int start,
      @ForAll @IntRange(min = 40, max = 21_600_000) int millis,
      @ForAll @IntRange(max = 3840) int width) {
    double edge = 0;
    for (Shape shape : TimeAxis.layOut(scale(start, start + millis / 1e3, width), Palette.DARK)) {
      if (shape instanceof Shape.Text label) {
        assertThat(label.x()).isGreaterThan(edge);
        edge = label.x() + label.lettering().widthOf(label.text());
      }
    }
    assertThat(edge).isLessThanOrEqualTo(width);
  }

  @Test
  void aPointerBeyondEitherEndMeansThatEnd() {
    TimeScale scale = scale(30, 50, 200);

    assertThat(List.of(scale.timeAt(-5), scale.timeAt(50), scale.timeAt(999)))
        .containsExactly(Time.ofSeconds(30), Time.ofSeconds(35), Time.ofSeconds(50));
  }

  @Test
  void anAttentionRowNamesTheStrongestDescription() {
    assertThat(
            texts(
                AttentionRow.layOut(
                    RUN.attention(),
                    MemoryLevel.UNITS,
                    PROCEDURE,
                    scale(0, 100, 1000),
                    Palette.DARK)))
        .containsExactly("thread 70%");
  }

  @Test
  void aNarrowTransitionIsWrittenWithItsPhasesMarks() {
    List<Shape> row =
        AttentionRow.layOut(
            RUN.attention(), MemoryLevel.TRANSITIONS, PROCEDURE, scale(0, 100, 90), Palette.DARK);

    assertThat(texts(row)).containsExactly("1→P");
  }

  @Test
  void theOverlayIsADraftThatNamesItsModelAndSaysWhatItsWeightsAreNot() {
    List<Shape> overlay =
        VideoOverlay.layOut(RUN, PROCEDURE, Time.ofSeconds(5), new Box(0, 0, 640, 360));

    assertThat(texts(overlay))
        .contains(
            "Looping · 94%", "Draft by knots-1", "Looping → Pulling", "thread", "Instruments 70%")
        .anyMatch(text -> text.endsWith("not what is in view"));
  }

  @Test
  void thereIsNoOverlayWhereTheModelGaveNoPhase() {
    assertThat(VideoOverlay.layOut(RUN, PROCEDURE, Time.ofSeconds(95), new Box(0, 0, 640, 360)))
        .isEmpty();
  }

  @Test
  void inkIsWhiteOnDarkBlueAndBlackOnYellow() {
    assertThat(Colour.of(0x0072B2).legibleInk().hex()).isEqualTo("#ffffff");
    assertThat(Colour.of(0xF0E442).legibleInk().hex()).isEqualTo("#000000");
  }
}
