package org.preceptor.app.report;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.pdfboxout.PDFontSupplier;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.Character.UnicodeScript;
import java.lang.System.Logger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** Finds a font for each character of one PDF: a bundled one, or else one of the computer's. */
final class PdfFonts {
  private static final Logger LOG = System.getLogger(PdfFonts.class.getName());
  private static final String BOLD = "/fonts/ttf/Kurinto/KurintoSans-Bd.ttf";
  private static final List<String> REGULAR =
      List.of(
          "/fonts/ttf/Kurinto/KurintoSans-Rg.ttf",
          "fonts/NotoSansKR-Hangul.ttf",
          "/fonts/ttf/NotoSansSC/NotoSansSC-Regular.ttf");

  /** Those that need no shaping, and Arabic, whose joined forms ICU chooses. */
  private static final Set<UnicodeScript> PRINTABLE =
      Set.of(
          UnicodeScript.ARABIC,
          UnicodeScript.HEBREW,
          UnicodeScript.COMMON,
          UnicodeScript.INHERITED,
          UnicodeScript.UNKNOWN,
          UnicodeScript.LATIN,
          UnicodeScript.GREEK,
          UnicodeScript.CYRILLIC,
          UnicodeScript.ARMENIAN,
          UnicodeScript.GEORGIAN,
          UnicodeScript.HAN,
          UnicodeScript.HIRAGANA,
          UnicodeScript.KATAKANA,
          UnicodeScript.BOPOMOFO,
          UnicodeScript.HANGUL);

  /** Set apart: the first font's kana match no other's, and a made-up bold blots dense strokes. */
  private static final Pattern CJK =
      Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\x{3001}-\\x{30FF}\\x{FF01}-\\x{FF9F}]+");

  private static final int MOST_NAMED = 8;

  private final NavigableSet<Integer> lacking = new TreeSet<>();
  private final List<String> families = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final PDDocument document;
  private final PdfRendererBuilder builder;

  PdfFonts(PDDocument document, PdfRendererBuilder builder) {
    this.document = document;
    this.builder = builder;
  }

  /** Returns the page set in the fonts found, with its code for any character that none has. */
  String embedFor(String page, SystemFonts installed) throws IOException {
    page.codePoints().filter(each -> each >= ' ').forEach(lacking::add);
    warnOfShaping();
    offer(REGULAR.stream().map(PdfFonts::bundled));
    // Joiners and variation selectors have no mark of their own to print.
    NavigableSet<Integer> invisible =
        lacking.stream().filter(PdfFonts::isInvisible).collect(toCollection(TreeSet::new));
    lacking.removeAll(invisible);
    if (!lacking.isEmpty()) {
      offer(installed.all());
    }
    warnOfLacking();
    use(bundled(BOLD), families.get(0), 700);
    StringBuilder printable = new StringBuilder();
    page.codePoints()
        .filter(each -> !invisible.contains(each))
        .forEach(
            each ->
                printable.append(
                    lacking.contains(each) ? Template.code(each) : Character.toString(each)));
    return styled(printable.toString());
  }

  List<String> warnings() {
    return List.copyOf(warnings);
  }

  private String styled(String page) {
    List<String> cjkFirst = new ArrayList<>(families);
    Collections.rotate(cjkFirst, -1);
    int body = page.indexOf("</head>");
    return page.substring(0, body)
        + "<style>html { font-family: %s; } .cjk { font-family: %s; font-weight: normal; }</style>"
            .formatted(String.join(", ", families), String.join(", ", cjkFirst))
        + CJK.matcher(page.substring(body)).replaceAll("<span class='cjk'>$0</span>");
  }

  /** Stops reading fonts once every character has one. */
  private void offer(Stream<TrueTypeFont> fonts) {
    fonts.takeWhile(font -> !lacking.isEmpty()).forEach(this::consider);
  }

  private void consider(TrueTypeFont font) {
    try {
      CmapLookup glyphs = font.getUnicodeCmapLookup();
      List<Integer> found =
          lacking.stream()
              .filter(each -> glyphs.getGlyphId(each) > 0)
              .filter(
                  each -> !families.isEmpty() || !CJK.matcher(Character.toString(each)).matches())
              .toList();
      // Only TrueType outlines can be embedded in part.
      if (!found.isEmpty() && font.getTableMap().containsKey(GlyphTable.TAG)) {
        String family = "face" + families.size();
        use(font, family, 400);
        families.add(family);
        found.forEach(lacking::remove);
      }
    } catch (IOException | RuntimeException unusable) {
      LOG.log(Logger.Level.DEBUG, "A font is damaged or may not be embedded", unusable);
    }
  }

  private void use(TrueTypeFont font, String family, int weight) throws IOException {
    // Ligatures would be drawn narrower than they were measured.
    font.setEnableGsub(false);
    PDFontSupplier embedded = new PDFontSupplier(PDType0Font.load(document, font, true));
    builder.useFont(embedded, family, weight, FontStyle.NORMAL, true);
  }

  private void warnOfShaping() {
    if (!lacking.stream().map(UnicodeScript::of).allMatch(PRINTABLE::contains)) {
      warnings.add(
          "The PDF does not combine letters as scripts such as Devanagari and Thai need. The HTML"
              + " report does.");
    }
  }

  private void warnOfLacking() {
    if (!lacking.isEmpty()) {
      warnings.add(
          "No font here can print %s%s, so the PDF shows a code such as %s instead."
              .formatted(
                  lacking.stream().limit(MOST_NAMED).map(Character::toString).collect(joining(" ")),
                  lacking.size() > MOST_NAMED ? " and others" : "",
                  Template.code(lacking.first())));
    }
  }

  private static boolean isInvisible(int character) {
    return Character.getType(character) == Character.FORMAT
        || Character.UnicodeBlock.VARIATION_SELECTORS.equals(Character.UnicodeBlock.of(character));
  }

  private static TrueTypeFont bundled(String name) {
    try (InputStream file =
        Objects.requireNonNull(PdfFonts.class.getResourceAsStream(name), name)) {
      return new TTFParser().parse(new RandomAccessReadBuffer(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
