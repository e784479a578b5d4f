package org.preceptor.app.ui.desk;

import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;

/**
 * One rater at one case. Every save names its sitting, so one that is still waiting when another
 * case is opened, or another rater takes over, goes where it was meant to.
 */
public record ReviewSession(Author.Person rater, CaseWork asOpened) {
  public Case subject() {
    return asOpened.subject();
  }

  public AuthoredTrack ownTrack() {
    return asOpened.authoredBy(rater);
  }

  public Assessment ownAssessment() {
    return asOpened.assessmentBy(rater).orElseGet(() -> Assessment.blank(rater));
  }
}
