package org.preceptor.store.api;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Relabelling;
import org.preceptor.store.domain.Rubric;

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

  /** Remembers how work was carried between two versions that are kept. */
  void save(Relabelling relabelling);

  /** Those between the versions of this procedure or rubric, in the order of their versions. */
  List<Relabelling> relabellings(Definition definition);

  /** Keeps a version of either kind. */
  default void keep(Definition definition) {
    if (definition instanceof Procedure procedure) {
      save(procedure);
    } else {
      save((Rubric) definition);
    }
  }

  /** The version of this number of a procedure or rubric. */
  default Optional<Definition> version(Definition of, int number) {
    return (of instanceof Procedure ? procedure(of.id(), number) : rubric(of.id(), number))
        .map(Definition.class::cast);
  }
}
