package org.preceptor.store.api;

import java.util.Optional;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.ModelKind;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.timeline.Time;

/** The choices that hold for a whole project. */
public interface SettingStore {
  /** What new cases get unless told otherwise. */
  Procedure defaultProcedure();

  /** What new cases are scored with. */
  Rubric defaultRubric();

  void setDefaults(Procedure procedure, Rubric rubric);

  /** The name of the model that analyses this procedure's cases. */
  Optional<String> currentModel(String procedureId, ModelKind kind);

  void setCurrentModel(String procedureId, ModelKind kind, String model);

  /** The name of the model that was current before the present one. */
  Optional<String> previousModel(String procedureId, ModelKind kind);

  void setPreviousModel(String procedureId, ModelKind kind, String model);

  /** Where this rater last stopped watching a case, or its start. */
  Time leftAt(CaseId id, Author.Person rater);

  /** Remembers a place in a case. It is no edit, so it makes no revision. */
  void setLeftAt(CaseId id, Author.Person rater, Time time);

  /** The case that this rater had open last, which may since have been removed. */
  Optional<CaseId> lastCase(Author.Person rater);

  /** Like a place in a case, it makes no revision. */
  void setLastCase(Author.Person rater, CaseId id);
}
