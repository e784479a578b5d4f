package org.preceptor.app.workflow.models.evaluate;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import org.preceptor.app.draw.paint.DrawingFile;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.timeline.ComparisonPicture;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.store.domain.BadInputException;

/** Writes an evaluation's true and predicted timelines as a picture. */
public final class Ribbons {
  /** Beyond this, a PNG is too tall to hold in memory or to open. */
  private static final int MOST_IN_PNG = 200;

  private Ribbons() {}

  /** The file's name says whether it is a PNG or an SVG. */
  public static void write(PhaseEvaluation evaluation, Destination file) {
    DrawingFile picture = new DrawingFile(file.path());
    if (picture.isPng() && evaluation.cases().size() > MOST_IN_PNG) {
      throw new BadInputException(
          "%s must end in .svg, as a PNG holds up to %d cases."
              .formatted(file.path(), MOST_IN_PNG));
    }
    Drawing drawing =
        ComparisonPicture.of(
            evaluation.procedure(), evaluation.cases().stream().map(Ribbons::pair).toList());
    file.write(picture.content(drawing, "True and predicted phases"));
  }

  private static ComparisonPicture.Pair pair(PhaseEvaluation.OfCase scored) {
    String accuracy =
        scored.figures().accuracy().stream()
            .mapToObj(percent -> String.format(Locale.ROOT, " · accuracy %.1f %%", percent))
            .collect(joining());
    return new ComparisonPicture.Pair(
        scored.label() + " · " + scored.truth().end().clock() + accuracy,
        scored.truth(),
        scored.predicted());
  }
}
