package org.preceptor.store.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.DraftDecision.Outcome;

class DraftDecisionTest {
  private static final Author.Model MODEL = new Author.Model("m");
  private static final String DRAFT = "Steady hands.";
  private static final Assessment BLANK = Assessment.blank(new Author.Person("rater-a"));

  @Test
  void anAdoptedDraftIsAcceptedOnlyWhileItsWordsStand() {
    Assessment adopted = BLANK.adopting(MODEL, DRAFT);

    assertThat(adopted.narrative()).isEqualTo(DRAFT);
    assertThat(adopted.withNarrative("Steady  hands.\n").decision())
        .hasValue(new DraftDecision(MODEL, DRAFT, Outcome.ACCEPTED));
    assertThat(adopted.withNarrative("Shaky hands.").decision())
        .hasValue(new DraftDecision(MODEL, DRAFT, Outcome.EDITED));
  }

  @Test
  void adoptingAndDiscardingLeaveTheRatersOwnWords() {
    Assessment adopted = BLANK.withNarrative("Mine.").adopting(MODEL, DRAFT);
    Assessment discarded = adopted.discarding(MODEL, DRAFT);

    assertThat(adopted.narrative()).isEqualTo("Mine.\n\nSteady hands.");
    assertThat(discarded.narrative()).isEqualTo("Mine.");
    assertThat(discarded.decision()).hasValue(new DraftDecision(MODEL, DRAFT, Outcome.DISCARDED));
  }

  @Test
  void anEditedDraftCannotBePassedOffAsTheRatersOwn() {
    Assessment edited = BLANK.adopting(MODEL, DRAFT).withNarrative("Very steady hands.");

    assertThatThrownBy(() -> edited.discarding(MODEL, DRAFT))
        .hasMessageContaining("first delete the narrative");
  }
}
