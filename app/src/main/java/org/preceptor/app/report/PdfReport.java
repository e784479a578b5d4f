package org.preceptor.app.report;

import com.openhtmltopdf.bidi.support.ICUBidiReorderer;
import com.openhtmltopdf.bidi.support.ICUBidiSplitter;
import com.openhtmltopdf.bidi.support.ICUBreakers;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.util.XRLog;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;

/** A report as A4 pages, with its fonts embedded. */
public final class PdfReport {
  private final byte[] bytes;
  private final List<String> warnings;

  private PdfReport(byte[] bytes, List<String> warnings) {
    this.bytes = bytes;
    this.warnings = warnings;
  }

  public static PdfReport of(Report report) {
    return of(report, new SystemFonts());
  }

  static PdfReport of(Report report, SystemFonts installed) {
    String page = Template.fill(report, BoxPainter.toHtml(ReportTimeline.of(report.work())), true);
    // Otherwise the layout engine chatters on standard error.
    XRLog.setLoggingEnabled(false);
    StandardFonts.skipSystemSearch();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (PDDocument document = new PDDocument()) {
      PdfRendererBuilder builder = new PdfRendererBuilder();
      PdfFonts fonts = new PdfFonts(document, builder);
      String printable = fonts.embedFor(page, installed);
      builder
          .usePDDocument(document)
          .withProducer("Preceptor")
          .useUnicodeBidiSplitter(new ICUBidiSplitter.ICUBidiSplitterFactory())
          .useUnicodeBidiReorderer(new ICUBidiReorderer())
          // The JDK's rules break a time at its colon.
          .useUnicodeLineBreaker(new ICUBreakers.ICULineBreaker(Locale.ENGLISH))
          .withHtmlContent(printable, null)
          .toStream(file)
          .run();
      return new PdfReport(file.toByteArray(), fonts.warnings());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  /** Each page as a picture, at so many pixels to the inch. */
  public List<BufferedImage> pages(int resolution) {
    try (PDDocument document = Loader.loadPDF(bytes)) {
      PDFRenderer renderer = new PDFRenderer(document);
      List<BufferedImage> pages = new ArrayList<>();
      for (int page = 0; page < document.getNumberOfPages(); page++) {
        pages.add(renderer.renderImageWithDPI(page, resolution));
      }
      return pages;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A sentence for each kind of text that may not have printed as it was written. */
  public List<String> warnings() {
    return warnings;
  }
}
