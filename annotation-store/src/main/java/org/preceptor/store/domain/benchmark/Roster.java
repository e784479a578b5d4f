package org.preceptor.store.domain.benchmark;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Names;

/** Some authors, each once however their name was capitalised, and each with a place from zero. */
public final class Roster {
  /** Natural order, with any models last. */
  public static final Comparator<Author> ORDER =
      Comparator.comparing((Author each) -> each instanceof Author.Model)
          .thenComparing(Author::name, Names::compareNaturally);

  private final List<Author> authors = new ArrayList<>();
  private final Map<Author, Integer> places = new HashMap<>();

  /** Takes any number of mentions of each, and keeps the authors that are wanted. */
  public Roster(Stream<? extends Author> mentions, Predicate<Author> wanted) {
    for (Author spelling : mentions.distinct().filter(wanted).sorted(ORDER).toList()) {
      if (authors.stream().noneMatch(spelling::is)) {
        authors.add(spelling);
      }
      places.put(spelling, search(spelling).orElseThrow());
    }
  }

  /** In natural order, with any models last. */
  public List<Author> authors() {
    return List.copyOf(authors);
  }

  public OptionalInt placeOf(Author author) {
    Integer place = places.get(author);
    return place == null ? search(author) : OptionalInt.of(place);
  }

  private OptionalInt search(Author author) {
    return IntStream.range(0, authors.size()).filter(i -> authors.get(i).is(author)).findFirst();
  }
}
