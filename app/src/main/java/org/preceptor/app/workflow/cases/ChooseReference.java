package org.preceptor.app.workflow.cases;

import java.util.List;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;

/** Says whose work training takes as the truth, where several raters have worked on a case. */
public final class ChooseReference {
  private final Store store;
  private final Author editor;

  public ChooseReference(Project project, Author editor) {
    this.store = project.store();
    this.editor = editor;
  }

  /** Chooses the rater for all of the cases or, if one of them lacks their work, for none. */
  public List<CaseLabel> choose(List<Case> cases, Author.Person rater) {
    return store.inTransaction(() -> cases.stream().map(each -> choose(each, rater)).toList());
  }

  private CaseLabel choose(Case subject, Author.Person rater) {
    CaseWork work = store.work().byPeopleOn(subject.id());
    if (work.trackBy(rater).isEmpty()
        && work.assessmentBy(rater).isEmpty()
        && work.marksBy(rater).isEmpty()) {
      throw new BadInputException(
          "%s has neither labelled nor scored %s. Nothing was changed."
              .formatted(rater.name(), subject.label()));
    }
    store.work().chooseReference(subject.id(), rater, editor);
    return subject.label();
  }
}
