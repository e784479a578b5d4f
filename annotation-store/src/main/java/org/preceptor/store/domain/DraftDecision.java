package org.preceptor.store.domain;

/**
 * What a rater did with a model's draft. It keeps the draft's words, since the model may be run
 * again and write others.
 */
public record DraftDecision(Author.Model model, String original, Outcome outcome) {
  /** How the rater's narrative stands to the draft. */
  public enum Outcome {
    /** The narrative is the draft, word for word. */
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

  DraftDecision given(String narrative) {
    if (!isAdopted()) {
      return this;
    }
    boolean same = Names.tidy(narrative).equals(Names.tidy(original));
    return new DraftDecision(model, original, same ? Outcome.ACCEPTED : Outcome.EDITED);
  }
}
