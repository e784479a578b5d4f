package org.preceptor.app.report;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringWriter;
import java.time.ZoneId;
import org.preceptor.store.domain.CaseWork;

/**
 * A report as one HTML page that needs no other file. The template escapes all that it is given.
 */
public final class HtmlReport {
  private HtmlReport() {}

  /** The page for a case, with signing times in {@code zone}. */
  public static String of(CaseWork work, ZoneId zone) {
    StringWriter page = new StringWriter();
    new DefaultMustacheFactory("org/preceptor/app/report")
        .compile("report.html")
        .execute(page, ReportContent.of(work, zone));
    return page.toString();
  }
}
