package org.preceptor.store.definition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.store.domain.Samples.CHOLECYSTECTOMY;
import static org.preceptor.store.domain.Samples.MOTION;
import static org.preceptor.store.domain.Samples.OSATS;
import static org.preceptor.store.domain.Samples.TISSUE;
import static org.preceptor.store.domain.Samples.file;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Transition;

class DefinitionsTest {
  private static final String PROCEDURE =
      """
      {"id": "knots", "version": 1, "name": "Knots", "describedBy": "A test.",
       "phases": [
        {"id": "tie", "name": "Tie", "colour": "#56B4E9", "key": "1", "description": "Ties."},
        {"id": "cut", "name": "Cut", "colour": "#E69F00", "key": "2", "description": "Cuts."}],
       "transitions": [{"from": "tie", "to": "cut", "description": "Next."}]}
      """;

  @Test
  void cholecystectomyHasCholec80sPhasesInItsOrderAndThreeLevelsOfDescription() {
    assertThat(CHOLECYSTECTOMY.phaseIds())
        .containsExactly(
            "Preparation",
            "CalotTriangleDissection",
            "ClippingCutting",
            "GallbladderDissection",
            "GallbladderPackaging",
            "CleaningCoagulation",
            "GallbladderRetraction");
    assertThat(CHOLECYSTECTOMY.transitions())
        .extracting(Transition::to)
        .containsAll(CHOLECYSTECTOMY.phaseIds().subList(1, 7));
    assertThat(CHOLECYSTECTOMY.units().stream().flatMap(unit -> unit.phases().stream()))
        .containsAll(CHOLECYSTECTOMY.phaseIds());
    assertThat(CHOLECYSTECTOMY.describedBy()).contains("model-written");
  }

  @Test
  void osatsHasSevenAnchoredItemsFromOneToFive() {
    assertThat(OSATS.itemNames())
        .containsExactly(
            TISSUE,
            MOTION,
            "Instrument handling",
            "Knowledge of instruments",
            "Use of assistants",
            "Flow of operation",
            "Knowledge of procedure");
    assertThat(OSATS.scale()).isEqualTo(new Scale(1, 5));
    assertThat(OSATS.itemsAndOverall())
        .allSatisfy(item -> assertThat(item.anchors()).containsOnlyKeys(1, 3, 5));
  }

  @Test
  void aFileEditedByHandReadsTheSame() {
    String edited =
        "\uFEFF// Ours\r\n"
            + PROCEDURE.replace("}]}", "},],}").replace("\"2\"", "2").replace(": 1,", ": 1.0,");
    assertThat(read(edited)).isEqualTo(read(PROCEDURE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "name": "Cut", | "name": "Cut" | knots.json, line 4, column
          "colour": "#E69F00" | "color": "#E69F00" | knots.json, phases no. 2: "color" is not one of
          "#E69F00" | "orange" | knots.json, phases no. 2: The colour "orange"
          "key": "2" | "key": "1" | knots.json: The key "1" is given twice.
          "to": "cut" | "to": "snip" | knots.json: The transition "tie to snip" names the phase
          "version": 1 | "version": "one" | knots.json, version: this should be a whole number.
          "name": "Tie", | '' | knots.json, phases no. 1: "name" is missing.
          """)
  void aMistakeIsNamedWithItsPlace(String right, String wrong, String message) {
    assertThatThrownBy(() -> read(PROCEDURE.replace(right, wrong)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "precedes": "cut" | "precedes": "snip" | checks no. 1, precedes: "snip" is not one of the phases tie, cut.
          "orEndOf": "tie" | "orEndOf": "bow" | checks no. 1, orEndOf: "bow" is not one of the phases tie, cut.
          "precedes": "cut", | '' | checks no. 1: "precedes" is missing.
          "views" | "sides" | checks no. 1: "sides" is not one of
          ["Front"] | [] | checks no. 1: A check needs at least one view and one criterion.
          ["Front"] | ["Front", "front"] | checks no. 1: The view "front" is given twice.
          "1": "Half.", | '' | checks no. 1, criteria no. 1, anchors: "1" is missing.
          "2": "Flat." | "3": "Flat." | checks no. 1, criteria no. 1, anchors: "3" is not one of
          """)
  void aBadCheckIsNamedWithItsPlace(String right, String wrong, String message) {
    String checked =
        PROCEDURE.replace(
            "\"transitions\"",
            """
            "checks": [{"id": "knot", "name": "The knot", "precedes": "cut", "orEndOf": "tie",
              "views": ["Front"],
              "criteria": [{"name": "Square", "anchors": {"0": "No.", "1": "Half.", "2": "Flat."}}]}],
            "transitions"
            """);

    assertThat(read(checked).checks()).hasSize(1);
    assertThatThrownBy(() -> read(checked.replace(right, wrong)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("knots.json, " + message);
  }

  @Property(seed = "2", tries = 300)
  void aDamagedFileIsReadOrRefusedByName(@ForAll Random random) {
    StringBuilder text = new StringBuilder(PROCEDURE);
    int at = random.nextInt(text.length());
    text.replace(
        at,
        at + random.nextInt(12),
        List.of("", "[", "null", "\"", "-1", "{}").get(random.nextInt(6)));
    try {
      assertThat(read(text.toString()).phases()).isNotEmpty();
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith("knots.json");
    }
  }

  @Test
  void anAnchorOffTheScaleIsRefused() {
    String rubric =
        """
        {"id": "r", "version": 1, "name": "R", "source": "A test.", "scale": {"min": 1, "max": 3},
         "items": [{"name": "Grip", "anchors": {"4": "Firm."}}], "overall": {"name": "Overall"}}
        """;
    assertThatThrownBy(() -> RubricFile.read(file("r.json", rubric)))
        .hasMessage("r.json: \"Grip\" has an anchor outside the scale of 1 to 3.");
  }

  private static Procedure read(String text) {
    return ProcedureFile.read(file("knots.json", text));
  }
}
