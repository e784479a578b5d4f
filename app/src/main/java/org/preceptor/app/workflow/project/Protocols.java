package org.preceptor.app.workflow.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.api.Store;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;

/** The procedures and rubrics that a project can use: its own, and the built-in ones. */
public final class Protocols {
  private final Store store;

  Protocols(Store store) {
    this.store = store;
  }

  /** The project's newest procedure of this name, or else a built-in one or a file. */
  public Procedure procedure(String nameOrFile) {
    return store.definitions().procedures().stream()
        .filter(known -> Names.key(known.id()).equals(Names.key(nameOrFile)))
        .findFirst()
        .orElseGet(() -> Definitions.procedure(nameOrFile));
  }

  /** The project's newest rubric of this name, or else a built-in one or a file. */
  public Rubric rubric(String nameOrFile) {
    return store.definitions().rubrics().stream()
        .filter(known -> Names.key(known.id()).equals(Names.key(nameOrFile)))
        .findFirst()
        .orElseGet(() -> Definitions.rubric(nameOrFile));
  }

  /** The usual procedure, the newest of the project's others, and then the built-in ones. */
  public List<Procedure> procedures() {
    return firstOfEach(
        Procedure::id,
        store.settings().defaultProcedure(),
        store.definitions().procedures(),
        Definitions.builtInProcedures());
  }

  /** The usual rubric, the newest of the project's others, and then the built-in ones. */
  public List<Rubric> rubrics() {
    return firstOfEach(
        Rubric::id,
        store.settings().defaultRubric(),
        store.definitions().rubrics(),
        Definitions.builtInRubrics());
  }

  private static <T> List<T> firstOfEach(
      Function<T, String> id, T usual, List<T> own, List<T> builtIn) {
    Map<String, T> byId = new LinkedHashMap<>();
    Stream.of(List.of(usual), own, builtIn)
        .flatMap(List::stream)
        .forEach(each -> byId.putIfAbsent(id.apply(each), each));
    return List.copyOf(byId.values());
  }
}
