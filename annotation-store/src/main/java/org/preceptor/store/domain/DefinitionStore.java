package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;

/** The procedures and rubrics that a project uses. A stored version never changes. */
public interface DefinitionStore {
  /** The newest version of each. */
  List<Procedure> procedures();

  /** The newest version of each. */
  List<Rubric> rubrics();

  Optional<Procedure> procedure(String id, int version);

  Optional<Rubric> rubric(String id, int version);

  /**
   * Keeps a version of a procedure.
   *
   * @throws BadInputException if that version is already kept with other content
   */
  void save(Procedure procedure);

  /**
   * Keeps a version of a rubric.
   *
   * @throws BadInputException if that version is already kept with other content
   */
  void save(Rubric rubric);
}
