package org.preceptor.store.definition;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Transition;

class BuiltInProceduresTest {
  @ParameterizedTest
  @CsvSource({
    "cholecystectomy, 7",
    "appendectomy, 7",
    "inguinal-hernia-repair, 7",
    "colorectal-resection, 23",
    "gastric-bypass, 12",
    "cataract-surgery, 10",
    "open-suturing, 8"
  })
  void everyPhaseIsDescribedAtAllThreeLevelsAndHasItsOwnColour(String id, int phases) {
    Procedure procedure = Definitions.procedure(id);

    assertThat(procedure.id()).isEqualTo(id);
    assertThat(procedure.describedBy()).contains("model-written", "await a surgeon's review");
    assertThat(procedure.phases()).hasSize(phases);
    // The window leaves ten digits and two letters free.
    assertThat(procedure.phases().stream().limit(12)).allMatch(phase -> phase.key().isPresent());
    assertThat(procedure.phases()).extracting(Phase::colour).doesNotHaveDuplicates();
    assertThat(procedure.phases()).extracting(Phase::description).doesNotHaveDuplicates();
    assertThat(procedure.transitions())
        .extracting(Transition::to)
        .containsAll(procedure.phaseIds().subList(1, phases));
    assertThat(procedure.units().stream().flatMap(unit -> unit.phases().stream()))
        .containsAll(procedure.phaseIds());
  }

  @Test
  void theCholecystectomysUnitsIncludeCholec80sToolColumns() {
    assertThat(Definitions.procedure("cholecystectomy").units())
        .extracting(unit -> Names.looseKey(unit.name()))
        .contains("grasper", "bipolar", "hook", "scissors", "clipper", "irrigator", "specimenbag");
  }
}
