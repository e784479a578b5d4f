package org.preceptor.store.domain;

import java.util.List;

/**
 * What a rater did with a model's draft. It keeps the draft's words, since the model may be run
 * again and write others.
 *
 * @param struck the sentences that the case's facts contradicted when the draft was adopted
 */
public record DraftDecision(
    Author.Model model, String original, Outcome outcome, List<String> struck) {
  public DraftDecision {
    struck = List.copyOf(struck);
  }

  /** One on a draft of which nothing was struck out. */
  public DraftDecision(Author.Model model, String original, Outcome outcome) {
    this(model, original, outcome, List.of());
  }

  /** How the rater's narrative stands to the draft. */
  public enum Outcome {
    /** The narrative is the draft's prose, word for word. */
    ACCEPTED,
    /** The draft was taken into the narrative, which now differs from it. */
    EDITED,
    DISCARDED
  }

  /** Whether the draft was taken into the narrative. */
  public boolean isAdopted() {
    return outcome != Outcome.DISCARDED;
  }

  public boolean isAbout(DraftReport draft) {
    return model.is(draft.model()) && original.equals(draft.text());
  }

  /**
   * The draft without the sentences that were struck out, or that state a score, since a person's
   * scores are their own.
   */
  public String prose() {
    return ScoreSentences.removedFrom(Sentences.without(original, struck::contains));
  }

  /** An earlier release took the draft whole. */
  String takenInto(String narrative) {
    return Names.tidy(narrative).contains(Names.tidy(original)) ? original.strip() : prose();
  }

  DraftDecision given(String narrative) {
    if (!isAdopted()) {
      return this;
    }
    boolean same = Names.tidy(narrative).equals(Names.tidy(takenInto(narrative)));
    return new DraftDecision(model, original, same ? Outcome.ACCEPTED : Outcome.EDITED, struck);
  }
}
