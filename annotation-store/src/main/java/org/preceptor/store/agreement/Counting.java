package org.preceptor.store.agreement;

import java.util.List;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Reference;

/**
 * Whose work counts towards agreement.
 *
 * @param raters the people to compare; all of them if it is empty
 * @param models each counted as one more rater, as the generator of synthetic cases may be
 * @param assisted whether work that began from a model's output counts too
 */
public record Counting(List<String> raters, List<String> models, boolean assisted) {
  /** Every person's own work. */
  public static final Counting USUAL = new Counting(List.of(), List.of(), false);

  public Counting {
    raters = List.copyOf(raters);
    models = List.copyOf(models);
  }

  /** A case's work without stray keys. Raters who are named count however little they did. */
  public CaseWork meantIn(CaseWork work) {
    return raters.isEmpty() ? work.withoutSlips() : work;
  }

  /** The consensus is made from the raters' work, so it is never one of them. */
  public boolean admits(Author author) {
    if (author instanceof Author.Person) {
      return !author.is(Reference.CONSENSUS) && (raters.isEmpty() || isAmong(raters, author));
    }
    return isAmong(models, author)
        || (author instanceof Author.Generator && isAmong(raters, author));
  }

  private static boolean isAmong(List<String> names, Author author) {
    return names.stream().map(Names::key).anyMatch(Names.key(author.name())::equals);
  }
}
