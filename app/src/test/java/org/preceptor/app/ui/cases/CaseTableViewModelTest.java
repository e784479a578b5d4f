package org.preceptor.app.ui.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.store.domain.Case;
import org.preceptor.store.exchange.sheets.CaseField;

class CaseTableViewModelTest extends OnABench {
  private List<Case> cases;
  private CaseTableViewModel model;

  @BeforeEach
  void openThreeCases() {
    cases = List.of(bench.open(bench.add("a")), bench.add("b"), bench.add("c"));
    model = new CaseTableViewModel(bench.desk);
    model.open(cases);
    bench.settle();
  }

  @Test
  void whatIsTypedInATickedRowGoesIntoTheOtherTickedRowsExceptItsId() {
    model.tick(0, true);
    model.tick(2, true);
    model.type(0, CaseField.TRAINEE, "Trainee 1");
    model.type(0, CaseField.ID, "first");
    model.type(1, CaseField.TRAINEE, "Trainee 2");
    model.save();

    assertThat(cases)
        .map(each -> bench.stored(each).subject())
        .map(each -> each.label() + " " + each.trainee().orElse(""))
        .containsExactly("first Trainee 1", "b Trainee 2", "c Trainee 1");
    assertThat(model.rows().getValue()).isEmpty();
  }

  @Test
  void whenOneCaseIsRefusedNoneIsChangedAndTheTableStaysAsTyped() {
    model.type(0, CaseField.TRAINEE, "Trainee 1");
    model.type(2, CaseField.ID, "b");
    model.save();

    assertThat(bench.notices()).singleElement().asString().contains("\"b\"");
    assertThat(bench.stored(cases.get(0)).subject().trainee()).isEmpty();
    model.escape();
    assertThat(model.changed()).hasSize(2);
  }

  @Test
  void aWrongCellIsNamedWithItsCase() {
    model.type(1, CaseField.YEAR, "third");

    assertThat(model.problem()).startsWith("b: ").contains("third");
  }

  @Test
  void aNameCompletesFromAnyOfItsWordsUntilItIsWhole() {
    model.type(0, CaseField.TRAINEE, "Trainee 10");
    model.type(1, CaseField.TRAINEE, "Trainee 1");
    List<String> names = model.trainees().toList();

    assertThat(NameCompletion.matches(names, "tr")).containsExactly("Trainee 1", "Trainee 10");
    assertThat(NameCompletion.matches(names, "10")).containsExactly("Trainee 10");
    assertThat(NameCompletion.matches(names, "ainee")).isEmpty();
    assertThat(NameCompletion.matches(names, "Trainee 1")).isEmpty();
  }
}
