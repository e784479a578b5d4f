package org.preceptor.app.ui.shell.rater;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;

class RaterViewModelTest extends OnABench {
  private RaterViewModel started() {
    RaterViewModel model = new RaterViewModel(bench.desk);
    bench.settle();
    return model;
  }

  @Test
  void asksOnceOnAComputer() {
    RaterViewModel first = started();
    assertThat(first.asking().getValue()).isTrue();
    first.name.set("  rater-b ");
    first.confirm();

    assertThat(bench.desk.rater().get().name()).isEqualTo("rater-b");
    assertThat(started().asking().getValue()).isFalse();
  }

  @Test
  void aSharedComputerAsksAtEveryStartAndOffersTheNamesItKnows() {
    RaterViewModel first = started();
    first.shared.set(true);
    first.confirm("rater-b");
    bench.settle();

    RaterViewModel next = started();
    next.cancel();

    assertThat(next.asking().getValue()).isTrue();
    assertThat(next.name.get()).isEmpty();
    assertThat(next.recent().getValue()).containsExactly("rater-b");
  }

  @Test
  void theFirstQuestionNeedsAName() {
    RaterViewModel model = started();
    model.confirm();
    model.cancel();

    assertThat(model.problem().getValue()).isEqualTo("A rater's name is empty.");
    assertThat(model.asking().getValue()).isTrue();
  }
}
