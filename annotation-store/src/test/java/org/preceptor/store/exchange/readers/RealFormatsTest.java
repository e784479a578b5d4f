package org.preceptor.store.exchange.readers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.store.exchange.readers.Readings.lines;
import static org.preceptor.store.exchange.readers.Readings.read;
import static org.preceptor.store.exchange.readers.Readings.segments;
import static org.preceptor.store.exchange.readers.Readings.tier;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.ImportedProcedure;
import org.preceptor.store.exchange.phases.PhaseChoices;

/** Files that their own programs and data sets wrote. */
@Tag("real-data")
class RealFormatsTest {
  private final Path formats = Path.of(System.getProperty("preceptor.data"), "formats");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          multibypass140/SBP01.mp4.json | | 13 | 0 | preparation 0.0 247.886 | disassembling 4898.694 5140.92
          multibypass140/SBP01.mp4.json | steps | 38 | 0 | s1_cavity_exploration 0.0 17.373 | s42_trocar_removal 5110.099 5140.92
          multibypass140/BBP01.mp4.json | | 8 | 12 | preparation 13.301 1371.912 | disassembling 4985.568 5038.09
          boris/test.boris | observation #1 | 4 | 0 | s 3.3 7.75 | s 38.425 46.1
          boris/test.boris | observation #2 | 10 | 8 | s 1.8 8.125 | s 317.39 320.365
          boris/test_export_events_tabular.csv | | 4 | 0 | s 3.3 7.75 | s 38.425 46.1
          boris/test_export_aggregated_events_test_full_1.tsv | | 10 | 8 | s 1.8 8.125 | s 317.39 320.365
          elan/test.eaf | marker | 3 | 0 | convo start 0.83 5.2 | convo end 16.523 17.57
          label-studio/test_timeline_labels_1.json | | 2 | 0 | Car 0.0 0.4 | croquet_ball 0.16 0.6
          """)
  void eachFileHoldsWhatItsProgramShows(
      String file, @Nullable String tier, int labels, int remarks, String first, String last) {
    ImportedPhases read = only(file, tier == null ? PhaseChoices.NONE : tier(tier));

    assertThat(
            read.stretches().stream()
                .sorted(Comparator.comparing(each -> each.range().start()))
                .map(each -> Readings.line(each.label(), each.range().start(), each.range().end())))
        .hasSize(labels)
        .startsWith(first)
        .endsWith(last);
    assertThat(read.remarks()).hasSize(remarks);
  }

  @Test
  void theDataSetsFoldersFitTheBuiltInProcedures() {
    List<ImportedPhases> cataracts = folder("cataract101");
    Track first = cataracts.get(0).place(Definitions.procedure("cataract-surgery")).track();

    assertThat(cataracts)
        .hasSize(101)
        .allMatch(each -> each.fits(Definitions.procedure("cataract-surgery")));
    assertThat(first.segments()).hasSize(11);
    assertThat(segments(cataracts.subList(0, 1)))
        .startsWith("269: Incision 2.72 41.72")
        .endsWith("269: Tonifying and antibiotics 565.52 589.36");
    assertThat(folder("multibypass140"))
        .hasSize(2)
        .allMatch(each -> each.fits(Definitions.procedure("gastric-bypass")));
  }

  @Test
  void borisSaysWhatSpansTwoVideosAndWhatIsLeftOpen() {
    assertThat(only("boris/test.boris", tier("observation #2")).notes())
        .singleElement()
        .asString()
        .contains("spans 2 videos");
    assertThat(only("boris/test.boris", tier("live not paired")).notes())
        .singleElement()
        .asString()
        .contains("at 0:26 has no stop");
    assertThat(only("boris/test.boris", tier("observation #1")).tier().subjects())
        .containsExactly("subject1", "subject2");
  }

  @Test
  void elansTiersAreTheUsersToChooseFrom() {
    assertThat(only("elan/test.eaf", tier("Person1 (Utterance)")).stretches()).hasSize(8);
    assertThatThrownBy(() -> read(formats.resolve("elan/test.eaf")))
        .hasMessageContaining("\"marker\"");
  }

  @Test
  void ofTwoLabelsThatCrossTheEarlierIsKeptWholeAsAComment() {
    ImportedPhases read = only("label-studio/test_timeline_labels_1.json", PhaseChoices.NONE);

    assertThat(segments(List.of(read)))
        .containsExactly(
            "opossum_snow_short: Car 0.0 0.16", "opossum_snow_short: croquet_ball 0.16 0.6");
    assertThat(lines(read.place(ImportedProcedure.of(List.of(read), List.of())).overlapping()))
        .containsExactly("Car 0.0 0.4");
  }

  private List<ImportedPhases> folder(String name) {
    return PhaseFiles.importable(formats.resolve(name), Optional.empty()).stream()
        .flatMap(file -> read(file).stream())
        .toList();
  }

  private ImportedPhases only(String file, PhaseChoices choices) {
    List<ImportedPhases> cases = read(formats.resolve(file), choices);
    assertThat(cases).hasSize(1);
    return cases.get(0);
  }
}
