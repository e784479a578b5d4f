package org.preceptor.app.report;

import org.preceptor.app.draw.paint.SvgPainter;

/** A report as one HTML page that needs no other file. */
public final class HtmlReport {
  private HtmlReport() {}

  public static String of(Report report) {
    String title = "Phases of " + report.work().subject().label();
    return Template.fill(report, SvgPainter.toSvg(ReportTimeline.of(report.work()), title), false);
  }
}
