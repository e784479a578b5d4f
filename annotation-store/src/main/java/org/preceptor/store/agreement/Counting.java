package org.preceptor.store.agreement;

import java.util.List;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Roster;

/**
 * Whose work counts towards agreement.
 *
 * @param raters the people to compare; all of them if it is empty
 * @param models each counted as one more rater, as the generator of synthetic cases may be
 * @param assisted whether work that began from a model's output counts too
 * @param unsubmitted the assignments whose raters' work does not count yet
 */
public record Counting(
    List<String> raters, List<String> models, boolean assisted, List<Assignment> unsubmitted) {
  /** Every person's own work. */
  public static final Counting USUAL = new Counting(List.of(), List.of(), false);

  public Counting {
    raters = List.copyOf(raters);
    models = List.copyOf(models);
    unsubmitted = List.copyOf(unsubmitted);
  }

  /** For work that has all been submitted. */
  public Counting(List<String> raters, List<String> models, boolean assisted) {
    this(raters, models, assisted, List.of());
  }

  /** The same, in a project with these assignments. */
  public Counting given(List<Assignment> assignments) {
    return new Counting(
        raters, models, assisted, assignments.stream().filter(Assignment::unsubmitted).toList());
  }

  /** A case's work without that which its raters have yet to submit. */
  public CaseWork submittedIn(CaseWork work) {
    List<Author.Person> busy =
        unsubmitted.stream()
            .filter(each -> each.caseId().equals(work.subject().id()))
            .map(Assignment::rater)
            .toList();
    return busy.isEmpty() ? work : work.without(author -> busy.stream().anyMatch(author::is));
  }

  /** Those who have work that counts among these cases. */
  public List<Author> ratersIn(List<CaseWork> cases) {
    return new Roster(cases.stream().map(this::meantIn).flatMap(Panel::authors), this::admits)
        .authors();
  }

  /**
   * A case's submitted work, without stray keys. Raters who are named count however little they
   * did.
   */
  public CaseWork meantIn(CaseWork work) {
    return raters.isEmpty() ? submittedIn(work).withoutSlips() : submittedIn(work);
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
