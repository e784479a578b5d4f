package org.preceptor.inference.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Bleeding at 12:04 and 1:02:03.5.          | Bleeding at [time] and [time].
          It took 4 minutes, or 2,5 h.              | It took [time], or [time].
          A 30-second pause, then 45s.              | A [time] pause, then [time].
          Twenty-five and a half minutes in all.    | [time] in all.
          About half an hour.                       | About [time].
          Rating 4 of 5; the second of 3 stitches.  | Rating 4 of 5; the second of 3 stitches.
          A 3-0 suture, 2 hands, one minor slip.    | A 3-0 suture, 2 hands, one minor slip.
          """)
  void timesAreBlankedAndOtherNumbersAreKept(String text, String masked) {
    assertThat(Timings.masked(text)).isEqualTo(masked);
  }
}
