package org.preceptor.app.draw.chart;

import java.util.List;
import java.util.OptionalInt;
import org.preceptor.app.draw.shape.Shape;

/** A chart with a column for each of a trainee's cases. */
public interface CaseChart {
  /** {@code pointedAt} is the case that the heading reads out, instead of its summary. */
  List<Shape> layOut(OptionalInt pointedAt);

  /** The case whose column holds {@code x}. */
  OptionalInt caseAt(double x);
}
