package org.preceptor.app.draw.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.draw.timeline.Sketches.PROCEDURE;
import static org.preceptor.app.draw.timeline.Sketches.RUN;
import static org.preceptor.app.draw.timeline.Sketches.texts;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.paint.PngPainter;
import org.preceptor.app.draw.paint.SvgPainter;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.w3c.dom.Document;

class TimelinePictureTest {
  private static final Rubric RUBRIC =
      new Rubric("knots", 1, "Knots", new Scale(1, 5), List.of(item("Tension")), item("All"), "");
  private static final Case SUBJECT = Case.generated(new CaseLabel("knot01"), PROCEDURE, RUBRIC);

  private static RubricItem item(String name) {
    return new RubricItem(name, List.of(), Map.of());
  }

  private static Drawing labelledBy(String rater) {
    Track track = Track.EMPTY.set(TimeRange.ofSeconds(0, 45), "loop");
    return TimelinePicture.of(
        new CaseWork(
            SUBJECT,
            List.of(new AuthoredTrack(new Author.Person(rater), track)),
            List.of(),
            List.of(RUN),
            List.of(),
            Optional.empty()));
  }

  @Test
  void saysWhoMadeEachTrackAndThatTheCaseIsSynthetic() {
    assertThat(texts(labelledBy("rater-a").shapes()))
        .contains("knot01 · synthetic case · Knot tying")
        .containsSubsequence(
            "rater-a", "rater", "knots-1", "model's draft", "Transitions", "Pulling")
        .as("the model looked for no unit")
        .doesNotContain("Instruments");
  }

  @Test
  void aCaseWithNothingInItStillHasALegend() {
    CaseWork empty =
        new CaseWork(SUBJECT, List.of(), List.of(), List.of(), List.of(), Optional.empty());

    assertThat(texts(TimelinePicture.of(empty).shapes())).contains("Looping", "Pulling");
  }

  @Test
  void markupInANameStaysTextInSvg() throws Exception {
    String svg = SvgPainter.toSvg(labelledBy("<b>&a"), "</title><script>");

    Document parsed =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
    assertThat(parsed.getDocumentElement().getTextContent()).contains("<b>&a", "</title><script>");
  }

  @Test
  void aPngHasEachFillWhereTheDrawingPutsIt() throws Exception {
    Shape square = new Shape.Fill(new Box(10, 0, 10, 10), Colour.of(0x0072B2), 0);

    BufferedImage image =
        ImageIO.read(
            new ByteArrayInputStream(PngPainter.toPng(new Drawing(20, 10, List.of(square)))));

    assertThat(image.getWidth()).isEqualTo(40);
    assertThat(image.getRGB(30, 10)).isEqualTo(0xff0072B2);
    assertThat(image.getRGB(10, 10)).isZero();
  }

  @Test
  void aPngOfTheTimelineIsOnWhitePaper() throws Exception {
    BufferedImage image =
        ImageIO.read(new ByteArrayInputStream(PngPainter.toPng(labelledBy("rater-a"))));

    assertThat(image.getRGB(1, image.getHeight() - 2)).isEqualTo(0xffffffff);
  }
}
