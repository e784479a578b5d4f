package org.preceptor.app.ui.review.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.review.report.WordChange.Fate.ADDED;
import static org.preceptor.app.ui.review.report.WordChange.Fate.KEPT;
import static org.preceptor.app.ui.review.report.WordChange.Fate.REMOVED;

import org.junit.jupiter.api.Test;

class WordChangeTest {
  @Test
  void wholeWordsChangeAndSpacingDoesNot() {
    assertThat(WordChange.between("The hands were steady.", "The  hands were unsteady. Slow down."))
        .containsExactly(
            new WordChange(KEPT, "The  hands were "),
            new WordChange(REMOVED, "steady"),
            new WordChange(ADDED, "unsteady"),
            new WordChange(KEPT, ". "),
            new WordChange(ADDED, "Slow down."));
  }

  @Test
  void textWithoutSpacesChangesByTheCharacter() {
    assertThat(WordChange.between("手很稳", "手不稳"))
        .extracting(WordChange::words)
        .containsExactly("手", "很", "不", "稳");
  }
}
