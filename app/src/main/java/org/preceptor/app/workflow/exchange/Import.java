package org.preceptor.app.workflow.exchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Store;

/**
 * One import: it makes the cases that are new, counts what it does, and happens whole or not at
 * all.
 */
final class Import {
  private final Store store;
  private final List<String> newCases = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private int added;
  private int replaced;
  private int unchanged;

  private Import(Store store) {
    this.store = store;
  }

  /** Reads first, so that the project is not locked while files and videos are, and then saves. */
  static <T> ImportResult run(Store store, Supplier<T> read, BiConsumer<T, Import> save) {
    try {
      T content = read.get();
      return store.inTransaction(
          () -> {
            Import done = new Import(store);
            save.accept(content, done);
            return new ImportResult(
                done.added,
                done.replaced,
                done.unchanged,
                List.copyOf(done.newCases),
                List.copyOf(done.notes));
          });
    } catch (BadInputException e) {
      throw new BadInputException(e.getMessage() + " Nothing was imported.", e);
    }
  }

  /** The case of this label or, if there is none, a new one for the caller to save. */
  Case findOrStart(CaseLabel label) {
    Optional<Case> found = store.cases().find(label);
    if (found.isPresent()) {
      return found.get();
    }
    newCases.add(label.text());
    return Case.create(
        label, store.settings().defaultProcedure(), store.settings().defaultRubric());
  }

  boolean isNew(Case subject) {
    return newCases.contains(subject.label().text());
  }

  <T> void count(Optional<T> before, T after) {
    count(before.isPresent(), before.equals(Optional.of(after)));
  }

  void count(boolean existed, boolean same) {
    if (!existed) {
      added++;
    } else if (same) {
      unchanged++;
    } else {
      replaced++;
    }
  }

  void note(String sentence) {
    notes.add(sentence);
  }
}
