package org.preceptor.inference.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.inference.api.RefusedException;

class HyperparametersTest {
  @Test
  void overridesWinAndEveryValueIsRecordedPlainly() {
    Hyperparameters settings =
        new Hyperparameters(Map.of("a.learningRate", " 1e-4", "effort", "0.5", "on", "FALSE"));

    assertThat(settings.schedule("a", 101, 0.1, 0))
        .isEqualTo(new Schedule(51, 1e-4, 0, Schedule.USUAL_PATIENCE));
    assertThat(settings.flag("on", true)).isFalse();
    assertThat(settings.resolved())
        .isEqualTo(
            Map.of(
                "a.steps",
                "101",
                "a.learningRate",
                "0.0001",
                "a.decay",
                "0",
                "effort",
                "0.5",
                "patience",
                "5",
                "on",
                "false"));
  }

  @ParameterizedTest
  @CsvSource({
    "NaN, a number from 4 to 64",
    "1e999999, a number from 4 to 64",
    "0, a number from 4 to 64",
    "'', a number from 4 to 64",
    "8.5, a whole number",
    "10, a multiple of 4"
  })
  void aWrongValueIsRefusedWithWhatWouldDo(String value, String wanted) {
    assertThatThrownBy(
            () -> new Hyperparameters(Map.of("width", value)).multiple("width", 8, 4, 64))
        .isInstanceOf(RefusedException.class)
        .hasMessage("The setting width is \"%s\", but it must be %s.", value, wanted);
  }

  @Test
  void theRateWarmsUpAndThenFallsAlongACosine() {
    Schedule schedule = new Schedule(2100, 1, 0, Schedule.USUAL_PATIENCE);

    assertThat(schedule.rateAt(49)).isEqualTo(0.5);
    assertThat(schedule.rateAt(100)).isEqualTo(1);
    assertThat(schedule.rateAt(1100)).isCloseTo(0.505, within(1e-9));
    assertThat(schedule.rateAt(2099)).isCloseTo(0.01, within(1e-5));
  }
}
