package org.preceptor.app.report;

import org.preceptor.app.draw.paint.SvgPainter;
import org.preceptor.store.domain.CaseWork;

/** A report as one HTML page that needs no other file. */
public final class HtmlReport {
  private HtmlReport() {}

  public static String of(Report report) {
    return Template.fill(report, timeline(report.work()), false);
  }

  static String timeline(CaseWork work) {
    return SvgPainter.toSvg(ReportTimeline.of(work), "Phases of " + work.subject().label());
  }
}
