package org.preceptor.store.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.domain.Score;
import org.preceptor.store.exchange.readers.PhaseReaders;
import org.preceptor.store.exchange.readers.PhaseSource;
import org.preceptor.store.exchange.readers.Readings;
import org.preceptor.store.exchange.sheets.ScoreRow;
import org.preceptor.store.exchange.sheets.ScoreSheet;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.text.TextFile;

/**
 * One score sheet and one sheet of intervals, in every mix of the ways in which people save them.
 */
class RespelledSheetsTest {
  private static final List<List<String>> SCORES =
      List.of(
          List.of("Case", "Rater", "Time and motion", "Overall", "Narrative"),
          List.of("v1", "Zoë", "4.0", "n/a", "Gentle; but slow, at times"),
          List.of("v2", "Zoë", "2", "3", "Café"));
  private static final List<String> TIMES = List.of("75.5", "1:15.5", "00:01:15,500", "0:01:15.50");

  /** How a sheet was saved. */
  record Saving(char separator, String charset, String lineEnd, List<Boolean> habits) {
    TextFile of(List<List<String>> rows) {
      String text =
          (habits.get(0) || !charset.equals("UTF-8") ? "\uFEFF" : "")
              + (habits.get(1) ? "Résultats, week 3" + lineEnd + lineEnd : "")
              + rows.stream()
                  .map(row -> line(row, row.equals(rows.get(0))))
                  .collect(
                      Collectors.joining(habits.get(2) ? lineEnd + separator + lineEnd : lineEnd));
      return TextFile.decode("v.csv", text.getBytes(Charset.forName(charset)));
    }

    private String line(List<String> row, boolean header) {
      return row.stream()
          .map(cell -> habits.get(3) && header ? cell.toUpperCase(Locale.ROOT) : cell)
          .map(cell -> habits.get(4) ? cell.replace('.', ',') : cell)
          .map(cell -> habits.get(5) ? " " + cell + "\u00A0" : cell)
          .map(cell -> cell.indexOf(separator) < 0 ? cell : '"' + cell + '"')
          .collect(Collectors.joining(String.valueOf(separator)));
    }
  }

  @Provide
  Arbitrary<Saving> savings() {
    return Combinators.combine(
            Arbitraries.of(',', ';', '\t'),
            Arbitraries.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"),
            Arbitraries.of("\n", "\r\n"),
            Arbitraries.of(false, true).list().ofSize(6))
        .as(Saving::new);
  }

  @Property(seed = "6", tries = 150)
  void aScoreSheetReadsAsTheCleanOneDoes(@ForAll("savings") Saving saving) {
    Assessment blank = Assessment.blank(new Author.Person("Zoë"));

    assertThat(
            ScoreSheet.read(
                    TableFile.of(saving.of(SCORES)),
                    Samples.OSATS,
                    Optional.empty(),
                    Mapping.NONE,
                    CaseNames.none())
                .rows())
        .extracting(ScoreRow::assessment)
        .containsExactly(
            blank
                .withScore(Samples.MOTION, Score.of(4))
                .withOverall(Score.NOT_ASSESSABLE)
                .withNarrative("Gentle; but slow, at times"),
            blank
                .withScore(Samples.MOTION, Score.of(2))
                .withOverall(Score.of(3))
                .withNarrative("Café"));
  }

  @Property(seed = "6", tries = 150)
  void aSheetOfIntervalsReadsAsTheCleanOneDoes(
      @ForAll("savings") Saving saving, @ForAll @IntRange(max = 15) int spellings) {
    TextFile file =
        saving.of(
            List.of(
                List.of("Phase", "Start", "End"),
                List.of("Nœud", "0", TIMES.get(spellings % 4)),
                List.of("Cut", TIMES.get(spellings / 4), "3700.25")));

    assertThat(Readings.segments(PhaseReaders.read(PhaseSource.of(file, Readings.AT_25)).tiers()))
        .containsExactly("v: Nœud 0.0 75.5", "v: Cut 75.5 3700.25");
  }
}
