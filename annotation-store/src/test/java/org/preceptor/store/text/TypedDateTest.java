package org.preceptor.store.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedDateTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-04-23",
        "2026/4/23",
        "20260423",
        "2026年4月23日",
        "23/04/2026",
        "4/23/2026",
        "23.4.2026",
        "4/23/26",
        "23 Apr 2026",
        "23-Apr-26",
        "23APR2026",
        "Apri. 23rd, 2026",
        "23rd April 2026",
        "Thursday, April 23, 2026",
        "2026-04-23T10:15:00Z",
        "23/04/2026 10:15 AM",
        "２０２６－０４－２３"
      })
  void everyWayOfWritingOneDayIsThatDay(String text) {
    assertThat(TypedDate.parse(text)).isEqualTo(LocalDate.of(2026, 4, 23));
  }

  @Test
  void aDateThatCouldBeTwoIsNeverGuessed() {
    assertThatThrownBy(() -> TypedDate.parse("03/04/2026"))
        .hasMessage(
            "\"03/04/2026\" could be 3 Apr 2026 or 4 Mar 2026. Write it as year-month-day.");
    assertThatThrownBy(() -> TypedDate.parse("26/04/23"))
        .hasMessageContaining("26 Apr 2023 or 23 Apr 2026");
    assertThat(TypedDate.parse("03/04/2026", TypedDate.Order.MONTH_FIRST))
        .contains(LocalDate.of(2026, 3, 4));
    assertThat(TypedDate.parse("04/04/2026")).isEqualTo(LocalDate.of(2026, 4, 4));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-02-30",
        "31/31/2026",
        "April",
        "46135",
        "0026-04-23",
        "23/03/0026",
        "4年4月23日",
        "3 Foo 2026"
      })
  void whatIsNoDayIsRefused(String text) {
    assertThatThrownBy(() -> TypedDate.parse(text)).hasMessageContaining("is not a date");
  }

  @Property(tries = 300, seed = "1")
  void aDayFirstDateIsReadRightlyOrRefused(@ForAll @IntRange(min = 0, max = 20_000) int days) {
    LocalDate day = LocalDate.of(2000, 1, 1).plusDays(days);
    String text = day.getDayOfMonth() + "/" + day.getMonthValue() + "/" + day.getYear();
    boolean twoWays = day.getDayOfMonth() <= 12 && day.getDayOfMonth() != day.getMonthValue();

    assertThat(TypedDate.isAmbiguous(text)).isEqualTo(twoWays);
    assertThat(
            twoWays
                ? TypedDate.parse(text, TypedDate.Order.DAY_FIRST).orElseThrow()
                : TypedDate.parse(text))
        .isEqualTo(day);
  }
}
