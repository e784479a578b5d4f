package org.preceptor.store.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.preceptor.store.domain.Samples.CHOLECYSTECTOMY;
import static org.preceptor.store.domain.Samples.file;
import static org.preceptor.store.domain.Samples.segment;
import static org.preceptor.store.domain.Samples.track;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.domain.Transition;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.ImportedProcedure;
import org.preceptor.store.exchange.phases.KnownCases;
import org.preceptor.store.exchange.readers.PhaseReaders;
import org.preceptor.store.exchange.readers.PhaseSource;
import org.preceptor.store.exchange.writers.ExportedTrack;
import org.preceptor.store.exchange.writers.PhaseWriters;

class Cholec80Test {
  private static final CaseLabel CASE = new CaseLabel("v");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Frame\tPhase\n0\tPreparation\n1000\tClippingCutting\n1025\tClippingCutting\n",
        "0\t0\n1000\t2\n1025\t2",
        "0 0\n1000   2\n1025\t\t2\n",
"""
Video 1

 FRAME ; phase \r
0; preparation \r
;\r
1.000;Clipping and cutting\r
1.025;clipping_cutting\
""",
        "phase,note,frame\nPreparation,,0.0\nClippingCutting,x,\"1,000\"\nClippingCutting,,1025\n",
        "Frame Phase\n1025 Clipping and cutting\n0 Preparation\n1000 2\n1000 2",
        "0.000000e+00 0.000000e+00\n1.000000e+03 2.000000e+00\n1.025000e+03 2.000000e+00\n",
        "０\t0\n1000\t2\n1025\t2"
      })
  void aRowHoldsUntilTheNextAndTheLastForOneMoreStep(String text) {
    // At 25 a second, frame 1000 is at 40 s, and a step of 25 after frame 1025 ends at 42 s.
    assertThat(read(text, 25).place(CHOLECYSTECTOMY).track())
        .isEqualTo(track(segment("Preparation", 0, 40), segment("ClippingCutting", 40, 42)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Frame,Phase/0,Preparation/1,Clipping | v.txt, row 3: "Clipping" is not a phase
          0,1/1,7 | v.txt, row 2: "7" is not a phase
          0,0/1,-1 | v.txt, row 2: "-1" is not a phase
          0,0/1,1/1,2 | v.txt, row 3: frame 1 is "2" here, but "1" in row 2.
          0,0/1.5,1 | v.txt, row 2: "1.5" is not a frame number
          n.a.,0/25,0 | v.txt, row 1: "n.a." is not a frame number
          Frame,Phase/0.000,0/25.000,1 | v.txt, row 2: "0.000" is not a frame number
          0,0/1.25E+04,1 | v.txt, row 2: "1.25E+04" is not a frame number
          0,0/1,1,1 | v.txt, row 2: there is more here
          0,0/900000000,1 | v.txt, row 1: this phase ends after the limit of 48 hours
          Frame,Grasper/0,1/25,0 | v.txt holds no phases under "Frame, Grasper".
          Frame,Phase/,Preparation | v.txt, row 2: "Preparation" has no frame number.
          // | v.txt holds no phases: it is empty.
          Seconds,Phase/0,1/25,0 | v.txt holds no phases
          Frame,Phase | v.txt holds no phases: there are no rows under "Frame, Phase".
          """)
  void whatCannotBeReadIsRefusedByRow(String rows, String message) {
    assertThatThrownBy(() -> read(rows.replace('/', '\n'), 25).place(CHOLECYSTECTOMY).track())
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(message);
  }

  @Property(seed = "3", tries = 100)
  void whatIsExportedIsImportedUnchangedGapsIncluded(
      @ForAll @Size(max = 40) List<@IntRange(min = -1, max = 6) Integer> phases,
      @ForAll boolean ntsc) {
    double fps = ntsc ? 29.97 : 1;
    FrameClock clock = FrameClock.at(fps);
    Track track =
        Track.EMPTY.set(new TimeRange(clock.startOf(41), clock.startOf(42)), "Preparation");
    for (int frame = 0; frame < phases.size(); frame++) {
      if (phases.get(frame) >= 0) {
        track =
            track.set(
                new TimeRange(clock.startOf(frame), clock.startOf(frame + 1L)),
                CHOLECYSTECTOMY.phaseIds().get(phases.get(frame)));
      }
    }
    String text = write("cholec80", CASE, track, fps).get("v-phase.txt");
    assertThat(read(text, fps).place(CHOLECYSTECTOMY).track()).isEqualTo(track);
  }

  @Test
  void theExportIsLaidOutAsCholec80Is() {
    Track track = track(segment("Preparation", 0, 1), segment("ClippingCutting", 1, 1.5));
    assertThat(write("cholec80", CASE, track, 2))
        .containsExactly(
            entry(
                "v-phase.txt",
                "Frame\tPhase\n0\tPreparation\n1\tPreparation\n2\tClippingCutting\n"));
  }

  @Test
  void csvHasSecondsAndNoFormulas() {
    assertThat(write("CSV", new CaseLabel("=1+1"), track(segment("a, b", 0.04, 100)), 1))
        .containsExactly(entry("phases.csv", "case,phase,start,end\n'=1+1,\"a, b\",0.04,100\n"));
  }

  @Test
  void aNewProcedureHasTheFilesLabelsAndTheStepsBetweenThem() {
    List<ImportedPhases> files = List.of(read("0,Tie\n1,Cut\n2,Unlabelled\n3,tie", 1));
    Procedure made = ImportedProcedure.of(files, List.of(CHOLECYSTECTOMY));
    assertThat(made.phaseIds()).containsExactly("Tie", "Cut");
    assertThat(made.transitions())
        .extracting(Transition::name)
        .containsExactly("Tie to Cut", "Cut to Tie");
    assertThat(ImportedProcedure.of(files, List.of(made))).isSameAs(made);
    assertThat(ImportedProcedure.of(List.of(read("0,Drain", 1)), List.of(made)).id())
        .isEqualTo("imported-2");
  }

  @Test
  void whereIdsAreNumbersANumberIsAnIdAndNotAPosition() {
    ImportedPhases file = read("0,2\n1,1", 1);
    assertThat(file.place(ImportedProcedure.of(List.of(file), List.of())).track())
        .isEqualTo(track(segment("2", 0, 1), segment("1", 1, 2)));
  }

  private static ImportedPhases read(String text, double fps) {
    return PhaseReaders.read(
            PhaseSource.of(file("v.txt", text), KnownCases.none(FrameClock.at(fps))))
        .tiers()
        .get(0);
  }

  private static Map<String, String> write(
      String format, CaseLabel label, Track track, double fps) {
    var exported = new ExportedTrack(Samples.caseNamed(label.text()), Samples.RATER_A, track);
    return PhaseWriters.named(format)
        .write(List.of(exported), any -> FrameClock.at(fps))
        .entrySet()
        .stream()
        .collect(
            Collectors.toMap(
                Map.Entry::getKey, file -> new String(file.getValue(), StandardCharsets.UTF_8)));
  }
}
