package org.preceptor.store.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.readers.PhaseFiles;
import org.preceptor.store.exchange.readers.Readings;
import org.preceptor.store.exchange.sheets.ScoreRow;
import org.preceptor.store.exchange.sheets.ScoreSheet;
import org.preceptor.store.exchange.sheets.ScoreSheetWriter;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.SheetFormat;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.exchange.writers.ExportedTrack;
import org.preceptor.store.exchange.writers.PhaseWriters;
import org.preceptor.store.text.InputFiles;

class RoundTripTest {
  /** Names that a spreadsheet, XML or JSON could each take for something else. */
  private static final List<String> PHASES =
      List.of("=1+1", "'@a", "Cut, \"then\" tie; <b> & c", "Naht schließen", "缝合");

  private static final Procedure AWKWARD =
      new Procedure(
          "awkward",
          1,
          "Awkward",
          PHASES.stream().map(id -> new Phase(id, id, "#000000", Optional.empty(), id)).toList(),
          List.of(),
          List.of(),
          "A test.",
          false);

  private Path folder;

  @BeforeProperty
  void makeFolder() throws IOException {
    folder = Files.createTempDirectory("round-trip");
  }

  @AfterProperty
  void deleteFolder() throws IOException {
    Files.delete(folder);
  }

  @Provide
  Arbitrary<String> formats() {
    return Arbitraries.of("cholec80", "csv", "xlsx", "elan", "label-studio");
  }

  /** Each code is a run of 1 to 40 frames in one phase, or a gap. */
  @Property(seed = "6", tries = 150)
  void exportThenImportGivesTheSameSegments(
      @ForAll("formats") String format,
      @ForAll @Size(min = 1, max = 3)
          List<@Size(max = 12) List<@IntRange(max = 239) Integer>> codes)
      throws IOException {
    List<ExportedTrack> tracks = new ArrayList<>();
    for (List<Integer> runs : codes) {
      Case subject = Samples.caseNamed("-v " + tracks.size() + ".é").withProcedure(AWKWARD);
      tracks.add(new ExportedTrack(subject, Samples.RATER_A, track(runs)));
    }

    Map<CaseLabel, Track> back = new HashMap<>();
    for (Path file : export(format, tracks)) {
      Readings.read(file).forEach(each -> back.put(each.label(), each.place(AWKWARD).track()));
    }
    clear();

    assertThat(back)
        .isEqualTo(
            tracks.stream().collect(Collectors.toMap(ExportedTrack::label, ExportedTrack::track)));
  }

  @Property(seed = "6", tries = 30)
  void exportThenImportGivesTheSameScores(
      @ForAll SheetFormat format,
      @ForAll @IntRange(max = 5) int points,
      @ForAll @Chars({'=', '-', '\'', '"', ',', ';', '\n', 'é', '<', '&'}) @StringLength(max = 8)
          String start)
      throws IOException {
    Assessment written =
        Assessment.blank(Samples.RATER_A)
            .withScore(Samples.MOTION, points == 0 ? Score.NOT_ASSESSABLE : Score.of(points))
            .withOverall(Score.of(3))
            .withNarrative((start + "text").strip());
    CaseWork work =
        new CaseWork(
            Samples.caseNamed("007"),
            List.of(),
            List.of(written),
            List.of(),
            List.of(),
            Optional.empty());
    Path file =
        Files.write(folder.resolve("scores"), ScoreSheetWriter.write(List.of(work), format));

    ScoreRow back =
        ScoreSheet.read(
                TableFile.read(file),
                Samples.OSATS,
                Optional.empty(),
                Mapping.NONE,
                CaseNames.none())
            .rows()
            .get(0);
    clear();

    assertThat(back.label().text()).isEqualTo("007");
    assertThat(back.assessment()).isEqualTo(written);
  }

  @Example
  void chaptersNameAModelsDraftAndCannotHoldMarkup() {
    var exported =
        new ExportedTrack(
            Samples.caseNamed("v").withProcedure(AWKWARD),
            new Author.Model("m"),
            Samples.track(Samples.segment(PHASES.get(2), 75.5, 3700)));

    assertThat(
            PhaseWriters.named("vtt")
                .write(List.of(exported), any -> FrameClock.at(1))
                .get("v.vtt"))
        .asString(StandardCharsets.UTF_8)
        .isEqualTo(
            """
            WEBVTT - Draft phases by the model m

            1
            00:01:15.500 --> 01:01:40.000
            Cut, "then" tie; &lt;b&gt; &amp; c
            """);
  }

  private static Track track(List<Integer> runs) {
    FrameClock clock = FrameClock.at(25);
    List<Segment> segments = new ArrayList<>();
    long frame = 0;
    for (int code : Stream.concat(runs.stream(), Stream.of(0)).toList()) {
      long end = frame + code / 6 + 1;
      if (code % 6 < PHASES.size()) {
        segments.add(
            new Segment(
                PHASES.get(code % 6), new TimeRange(clock.startOf(frame), clock.startOf(end))));
      }
      frame = end;
    }
    return Track.joining(segments);
  }

  private List<Path> export(String format, List<ExportedTrack> tracks) throws IOException {
    for (var file : PhaseWriters.named(format).write(tracks, any -> FrameClock.at(25)).entrySet()) {
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    return PhaseFiles.importable(folder, Optional.empty());
  }

  private void clear() throws IOException {
    for (Path file : InputFiles.under(folder, any -> true, "files")) {
      Files.delete(file);
    }
  }
}
