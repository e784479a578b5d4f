package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.text.InputFiles;

/**
 * One import: it makes the cases that are new, counts what it does, and happens whole or not at
 * all.
 */
final class Import {
  /** Rolls a rehearsal back, and carries its result out. */
  private static final class Rehearsed extends RuntimeException {
    private final transient ImportResult result;

    Rehearsed(ImportResult result) {
      super(null, null, false, false);
      this.result = result;
    }
  }

  private final Store store;
  private final Set<String> newCases = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private int added;
  private int replaced;
  private int unchanged;

  private Import(Store store) {
    this.store = store;
  }

  /** Reads first, so that the project is not locked while files and videos are, and then saves. */
  static <T> ImportResult run(
      Store store, String description, Supplier<T> read, BiConsumer<T, Import> save) {
    return run(store, edits -> store.imports().record(description, edits), read, save);
  }

  /** As {@link #run}, for an import of files that the store cannot take back. */
  static <T> ImportResult runForGood(Store store, Supplier<T> read, BiConsumer<T, Import> save) {
    return run(store, store::inTransaction, read, save);
  }

  private static <T> ImportResult run(
      Store store,
      Function<Supplier<ImportResult>, ImportResult> transaction,
      Supplier<T> read,
      BiConsumer<T, Import> save) {
    try {
      T content = read.get();
      return transaction.apply(() -> carryOut(store, done -> save.accept(content, done)));
    } catch (BadInputException e) {
      throw new BadInputException(e.getMessage() + " Nothing was imported.", e);
    }
  }

  /** Saves and then takes it back, so that a preview meets every refusal that the import would. */
  static ImportResult rehearse(Store store, Consumer<Import> save) {
    try {
      return store.inTransaction(
          () -> {
            throw new Rehearsed(carryOut(store, save));
          });
    } catch (Rehearsed rehearsed) {
      return rehearsed.result;
    }
  }

  private static ImportResult carryOut(Store store, Consumer<Import> save) {
    Import done = new Import(store);
    save.accept(done);
    return new ImportResult(
        done.added,
        done.replaced,
        done.unchanged,
        List.copyOf(done.newCases),
        List.copyOf(done.notes));
  }

  /** What a list of imports calls these files. */
  static String namesOf(List<Path> paths) {
    String first = InputFiles.name(paths.get(0).toAbsolutePath().normalize());
    return paths.size() == 1 ? first : first + " and " + (paths.size() - 1) + " more";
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

  /** What a rater's work is to be: as imported, unless they have signed the case, which is said. */
  <T> T unlessSigned(CaseWork work, Author rater, T stored, T imported) {
    if (imported.equals(stored)
        || work.assessmentBy(rater).filter(Assessment::isSigned).isEmpty()) {
      return imported;
    }
    note(
        "%s has signed %s, so their work on it was left as it is. They can choose Amend, and import it then."
            .formatted(rater.name(), work.subject().label()));
    return stored;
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
