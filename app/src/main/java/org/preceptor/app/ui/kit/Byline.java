package org.preceptor.app.ui.kit;

import org.preceptor.store.domain.Author;

/** Whose a phase or a mark is, in words that follow its name. */
public final class Byline {
  private Byline() {}

  public static String of(Author author, Author rater) {
    if (author instanceof Author.Model) {
      return "draft by " + author.name();
    }
    if (author instanceof Author.Generator) {
      return "synthetic truth";
    }
    return "marked by " + (author.is(rater) ? "you" : author.name());
  }
}
