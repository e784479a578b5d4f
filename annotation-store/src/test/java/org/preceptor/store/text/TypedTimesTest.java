package org.preceptor.store.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.BadInputException;

class TypedTimesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "75.5", "75,5", "1:15.5", "01:15,50", "00:01:15,500", "0:01:15.5", "12:01:15.5 AM",
            "75.5 s",
        "75500 ms", "1m15.5s", "1 min 15,5 sec", "PT1M15.5S", "7.55E+01", "'75.5", "７５．５", "75.500"
      })
  void everySpellingIsTheSameTime(String cell) {
    assertThat(parse(cell)).isEqualTo(75.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,234 | 0,5     | 1.234
          1,234 | 2,500.5 | 1234
          1.234 | 2.500,5 | 1234
          1.234 | 0.5     | 1.234
          1 234 | 0       | 1234
          """)
  void theOtherTimesSayWhetherAMarkIsDecimal(String cell, String other, double seconds) {
    assertThat(parse(cell, other)).isEqualTo(seconds);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,234       | 525  | could be 1234 or 1.2340
          1.234       | 75,5 | could be 1234 or 1.2340
          00:01:15:12 | 0    | ends in a frame number
          1:15 (h:mm) | 0    | took it for hours and minutes
          1:75        | 0    | is not a time
          -3          | 0    | is not a time
          03/04/2026  | 0    | is not a time
          9e99        | 0    | is not a time
          """)
  void whatIsUnclearIsRefused(String cell, String other, String message) {
    assertThatThrownBy(() -> parse(cell, other))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Property(seed = "6", tries = 500)
  void anyTextIsATimeOrIsRefusedInWords(
      @ForAll
          @Chars({'0', '1', '9', ':', '.', ',', ' ', 'e', 'm', 's', 'h', '-', '\''})
          @StringLength(max = 9)
          String cell) {
    assertThat(catchThrowable(() -> parse(cell)))
        .satisfiesAnyOf(
            none -> assertThat(none).isNull(),
            refusal -> assertThat(refusal).isInstanceOf(BadInputException.class));
  }

  private static double parse(String... cells) {
    return new TypedTimes(List.of(cells), false).parse(cells[0], TypedTimes.Unit.SECONDS).seconds();
  }
}
