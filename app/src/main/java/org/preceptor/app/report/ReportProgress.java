package org.preceptor.app.report;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.draw.chart.ProgressChart;
import org.preceptor.app.draw.chart.ProgressCurve;
import org.preceptor.app.draw.paint.PngPainter;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CurvePoint;
import org.preceptor.store.text.Plural;

/**
 * The trainee's learning curve up to a report's case.
 *
 * @param picture a PNG file in Base64, unless no earlier case is left
 * @param reading the curve in words, for a screen reader
 */
record ReportProgress(@Nullable String picture, String reading, String basis) {
  private static final double WIDTH = 672;
  private static final double HEIGHT = 260;

  /** There is none for a first case, or for a reader who is not told whose case it is. */
  static Optional<ReportProgress> of(Report report) {
    CaseWork work = report.work();
    if (report.earlier().isEmpty() || work.subject().trainee().isEmpty()) {
      return Optional.empty();
    }
    List<CurvePoint> earlier =
        report.earlier().stream().flatMap(each -> each.point().stream()).toList();
    int purged = report.earlier().size() - earlier.size();
    String gone =
        purged == 0
            ? ""
            : "Left out, as purged since the signing: " + Plural.of(purged, "earlier case") + ".";
    if (earlier.isEmpty()) {
      return Optional.of(new ReportProgress(null, "", gone));
    }
    CurvePoint own = CurvePoint.of(work.asFarAsSigned().orElse(work));
    ProgressCurve curve =
        new ProgressCurve(
            work.subject().rubric(), Stream.concat(earlier.stream(), Stream.of(own)).toList());
    byte[] png =
        PngPainter.toPng(ProgressChart.picture(curve, WIDTH, HEIGHT).onPaper(Palette.LIGHT));
    return Optional.of(
        new ReportProgress(
            Base64.getEncoder().encodeToString(png),
            curve.summary(),
            "%s, then this one. %s"
                .formatted(Plural.of(earlier.size(), "earlier signed case"), gone)
                .strip()));
  }
}
