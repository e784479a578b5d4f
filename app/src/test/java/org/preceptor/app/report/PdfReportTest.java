package org.preceptor.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Bidi;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Score;

class PdfReportTest {
  private static final SystemFonts NONE_INSTALLED = new SystemFonts(Stream::empty);

  @Test
  void namesInEveryPromisedScriptPrintWithNoFontInstalled() throws IOException {
    List<String> names =
        List.of(
            "Stażysta Thực tập", "Ειδικευόμενος", "Стажёр Ґї", "实习生", "實習醫師", "研修医 けんシュウ", "수련의");
    PdfReport pdf =
        PdfReport.of(report(String.join("\n", names) + "\nCafe\u0301 <b>&amp;"), NONE_INSTALLED);

    assertThat(pdf.warnings()).isEmpty();
    assertThat(text(pdf))
        .contains(names)
        .contains("Café <b>&amp;", "Signed by", "rater-a", "4 March 2026, 23:00 GMT")
        .contains("The supervisor took over at 1:00–1:30 (0:30 in all).");
  }

  @Test
  void rightToLeftTextRunsThatWayAndArabicIsJoined() throws IOException {
    PdfReport pdf = PdfReport.of(report("אבג 12\nبيت"), NONE_INSTALLED);
    StringBuilder fromTheLeft = new StringBuilder();
    List<Float> places = new ArrayList<>();
    PDFTextStripper reader =
        new PDFTextStripper() {
          @Override
          protected void writeString(String words, List<TextPosition> letters) {
            if (words.chars().anyMatch(each -> Bidi.requiresBidi(new char[] {(char) each}, 0, 1))) {
              letters.forEach(letter -> fromTheLeft.append(letter.getUnicode()));
              letters.forEach(letter -> places.add(letter.getX()));
            }
          }
        };
    reader.setSortByPosition(true);
    try (PDDocument document = Loader.loadPDF(pdf.bytes())) {
      reader.writeText(document, Writer.nullWriter());
    }

    // Gimel, bet, alef; then Unicode's final teh, medial yeh and initial beh.
    assertThat(fromTheLeft.toString()).isEqualTo("12 \u05d2\u05d1\u05d0" + "\ufe96\ufef4\ufe91");
    assertThat(places).as("at the right of a page of 595 points").allMatch(x -> x > 480);
    assertThat(pdf.warnings()).isEmpty();
    assertThat(PdfReport.of(report("कि"), NONE_INSTALLED).warnings())
        .anyMatch(each -> each.contains("Devanagari"));
  }

  @Test
  void aCharacterThatNoFontHasPrintsAsItsCodeAndIsReported(@TempDir Path folder)
      throws IOException {
    Path damaged = Files.writeString(folder.resolve("damaged.ttf"), "Not a font.");
    PdfReport pdf = PdfReport.of(report("a\u0001b 똠 c"), new SystemFonts(() -> Stream.of(damaged)));

    assertThat(text(pdf)).contains("a[U+0001]b [U+B620] c");
    assertThat(pdf.warnings()).singleElement().asString().contains("똠", "[U+B620]");
  }

  @Test
  void anInstalledFontSuppliesWhatTheBundledOnesLack(@TempDir Path folder) throws IOException {
    // A Coptic letter, which PDFBox's own copy of Liberation Sans has.
    Path installed = folder.resolve("installed.ttf");
    try (InputStream font =
        PDDocument.class.getResourceAsStream(
            "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
      Files.copy(font, installed);
    }
    Report report = report("Ϣ");

    assertThat(PdfReport.of(report, NONE_INSTALLED).warnings())
        .anyMatch(each -> each.contains("[U+03E2]"));
    assertThat(PdfReport.of(report, new SystemFonts(() -> Stream.of(installed))).warnings())
        .noneMatch(each -> each.contains("[U+03E2]"));
  }

  @Test
  void aTimeIsNeverBrokenAcrossLines() throws IOException {
    // Each line starts a little further in, so that some time meets the margin at its colon.
    String narrative =
        IntStream.range(0, 12)
            .mapToObj(indent -> "i".repeat(indent) + " 12:16".repeat(25))
            .collect(Collectors.joining("\n"));

    assertThat(text(PdfReport.of(report(narrative), NONE_INSTALLED)).split("\\s+", -1))
        .filteredOn("12:16"::equals)
        .hasSize(12 * 25);
  }

  @Test
  void aNarrativeLongerThanAPageIsAllThere() throws IOException {
    PdfReport pdf = PdfReport.of(report("Test text.\n".repeat(120) + "The end."), NONE_INSTALLED);

    assertThat(text(pdf).lines().filter(line -> line.strip().equals("Test text."))).hasSize(120);
    assertThat(text(pdf)).contains("The end.", "Page 3 of");
  }

  @Test
  void theTimelinesWordsStandWhereTheyWereDrawn() throws IOException {
    Map<String, Float> baselines = new HashMap<>();
    PDFTextStripper reader =
        new PDFTextStripper() {
          @Override
          protected void writeString(String words, List<TextPosition> letters) {
            baselines.put(words.strip(), letters.get(0).getY());
          }
        };
    try (PDDocument document = Loader.loadPDF(PdfReport.of(report(""), NONE_INSTALLED).bytes())) {
      reader.writeText(document, Writer.nullWriter());
    }

    // 15 px to the drawing's end, a margin of 6.5 px and 13 px to the next baseline make 26 pt.
    assertThat(
            baselines.get("The supervisor took over at 1:00–1:30 (0:30 in all).")
                - baselines.get("Supervisor operating"))
        .isBetween(24f, 28f);
  }

  private static String text(PdfReport pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf.bytes())) {
      PDFTextStripper reader = new PDFTextStripper();
      reader.setSortByPosition(true);
      return reader.getText(document);
    }
  }

  private static Report report(String narrative) {
    Case subject =
        Case.create(
            new CaseLabel("case1"),
            Definitions.procedure("cholecystectomy"),
            Definitions.rubric("osats"));
    Assessment assessment =
        Assessment.blank(new Author.Person("rater-a"))
            .withOverall(Score.of(4))
            .withNarrative(narrative)
            .signed(Instant.parse("2026-03-04T23:00:00Z"));
    return new Report(
        new CaseWork(
                subject, List.of(), List.of(assessment), List.of(), List.of(), Optional.empty())
            .with(Team.tookOver(assessment.rater(), 60, 90)),
        Map.of(),
        ZoneOffset.UTC);
  }
}
