package org.preceptor.store.api;

import java.util.List;
import java.util.Set;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.history.Revision;

/**
 * People's and models' work on cases. Each save appends a revision, so nothing is overwritten, and
 * work that does not fit the case's procedure or rubric is refused.
 */
public interface WorkStore {
  CaseWork on(CaseId id);

  /** As {@link #on}, but without the models' output, which is most of the reading. */
  CaseWork byPeopleOn(CaseId id);

  /** {@link #byPeopleOn} every case, in the natural order of their labels. */
  List<CaseWork> byPeople();

  /** The cases that have some model's output. */
  Set<CaseId> analysed();

  /** The models whose output some case has, by name. */
  List<Author.Model> models();

  /** Saves a person's or the generator's track. A model's is part of its {@link PhaseRun}. */
  void save(CaseId id, AuthoredTrack track);

  void save(CaseId id, Assessment assessment);

  /** One lane of a person's marks, which is empty if they have none. It reads no other. */
  LaneMarks lane(CaseId id, Author author, String lane);

  /** Saves one lane of a person's or the generator's marks. */
  void save(CaseId id, LaneMarks lane);

  /**
   * Saves all of one author's marks, comments and takeovers included. A model's are kept apart,
   * with its other output.
   */
  void save(CaseId id, AuthoredMarks marks);

  void save(CaseId id, PhaseRun run);

  void save(CaseId id, DraftReport report);

  /**
   * Saves a case together with several authors' work on it, as the editor's revisions. Output of
   * models that was made under a version which the case leaves, and does not pool with, is
   * withdrawn.
   */
  void revise(Case subject, List<? extends Work> work, Author editor);

  /** Makes one rater's work the case's {@link Reference}, unless it has a consensus. */
  void chooseReference(CaseId id, Author.Person rater, Author editor);

  /** Every edit of the case and of the work on it, oldest first. */
  List<Revision> history(CaseId id);

  /**
   * Saves a consensus. One that has gone stale is saved even if it is unchanged, which renews it.
   */
  void saveConsensus(CaseId id, List<? extends Work> agreed, Author editor);
}
