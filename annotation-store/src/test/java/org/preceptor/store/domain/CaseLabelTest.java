package org.preceptor.store.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaseLabelTest {
  @Test
  void labelsSortAsPeopleCount() {
    assertThat(
            Stream.of("video10", "Video2", "video", "drill01", "video2b")
                .map(CaseLabel::new)
                .sorted()
                .map(CaseLabel::text))
        .containsExactly("drill01", "video", "Video2", "video2b", "video10");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "a/b", "a\\b", "..", "a..b", "a,b", "a:b", "a\u001Bb"})
  void anIdThatCouldLeaveAFolderOrBreakAListIsRefused(String text) {
    assertThatThrownBy(() -> new CaseLabel(text)).isInstanceOf(BadInputException.class);
  }

  @Test
  void aFileNameIsMadeIntoAnId() {
    assertThat(CaseLabel.from(" day 1,  take..2 ").text()).isEqualTo("day 1_ take_2");
  }

  @Test
  void decomposedAccentsAndLetterCaseNameTheSameCase() {
    assertThat(new CaseLabel("ZOE\u0308").key()).isEqualTo(new CaseLabel("zoë").key());
  }
}
