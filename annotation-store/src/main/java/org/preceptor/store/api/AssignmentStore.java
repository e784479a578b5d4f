package org.preceptor.store.api;

import java.util.List;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.benchmark.Assignment;

/** Who is to rate what, and whether they do so blind. */
public interface AssignmentStore {
  /** Each rater's come in the order in which they are to be done. */
  List<Assignment> all();

  /**
   * Puts each at the end of its rater's queue. One that is there already only takes the task and
   * lanes.
   */
  void add(List<Assignment> assignments);

  /** Takes them out of the queues. Any work that was done stays. */
  void remove(List<Assignment> assignments);

  /** Whether raters are kept from seeing the trainee, each other and the models. */
  boolean isBlind();

  void setBlind(boolean blind);

  /** Does nothing unless the case is assigned to the rater: work that nobody asked for counts. */
  void setSubmitted(CaseId id, Author rater, boolean submitted);

  /** What the coordinator tells every rater, which may be nothing. */
  String instructions();

  void setInstructions(String text);
}
