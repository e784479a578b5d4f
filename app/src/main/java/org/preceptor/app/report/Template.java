package org.preceptor.app.report;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringWriter;
import java.io.Writer;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The pages of a report, in XHTML for both its formats, and of a lesson. It escapes all that it is
 * given.
 */
final class Template extends DefaultMustacheFactory {
  /** What XML cannot hold, or a page cannot show. */
  private static final Pattern UNSHOWABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\t\\n\\r]]");

  private Template() {
    super("org/preceptor/app/report");
  }

  /**
   * Fills the page.
   *
   * @param timeline markup, whose text is already escaped
   * @param paged whether it is for a PDF rather than a browser
   */
  static String fill(Report report, String timeline, boolean paged) {
    Map<String, Object> parts = new HashMap<>(Map.of("timeline", timeline, "paged", paged));
    ReportProgress.of(report).ifPresent(progress -> parts.put("progress", progress));
    return fill("report.html", List.of(ReportContent.of(report, List.of()), parts));
  }

  /** Fills the page of this name from the scopes. */
  static String fill(String name, List<Object> scopes) {
    StringWriter page = new StringWriter();
    new Template().compile(name).execute(page, scopes);
    return page.toString();
  }

  static String escaped(String text) {
    StringWriter escaped = new StringWriter();
    new Template().encode(text, escaped);
    return escaped.toString();
  }

  /** What stands for a character that cannot be shown, so that none is lost unseen. */
  static String code(int character) {
    return String.format(Locale.ROOT, "[U+%04X]", character);
  }

  @Override
  public void encode(String text, Writer page) {
    String composed = Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("\\R", "\n");
    super.encode(
        UNSHOWABLE.matcher(composed).replaceAll(found -> code(found.group().codePointAt(0))), page);
  }
}
