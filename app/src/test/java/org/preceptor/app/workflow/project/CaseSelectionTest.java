package org.preceptor.app.workflow.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;

class CaseSelectionTest {
  private final CaseSelection selection =
      new CaseSelection(
          Stream.of("extra", "v1", "v2", "v9", "v10", "v11")
              .map(
                  id ->
                      Case.create(
                          new CaseLabel(id),
                          Definitions.procedure("drill"),
                          Definitions.rubric("osats")))
              .toList());

  @Test
  void rangesAndIdsAreTakenInTheOrderGivenAndOnce() {
    assertThat(selection.select("V2 .. v10, extra,v9,"))
        .extracting(each -> each.label().text())
        .containsExactly("v2", "v9", "v10", "extra");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v10..v2 | Write v2..v10.
          v1..v40 | no case "v40"
          v1.. | needs a case at each end
          , | is empty
          """)
  void aFaultyListIsRefused(String list, String message) {
    assertThatThrownBy(() -> selection.select(list))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
