package org.preceptor.app.workflow.review.draft;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.timeline.Time;

/** The values that a line of the template is filled with, spelt as running text needs them. */
final class DraftFields {
  /** Names whose capital is their own: initials, possessives and the commonest eponyms. */
  private static final Pattern PROPER =
      Pattern.compile(
          "\\p{L}\\P{Ll}|\\S+['’]s\\b|(?:Calot|Hartmann|Kocher|Nissen|Petersen|Pringle|Roux|Veress)\\b");

  private final Map<String, Object> values = new HashMap<>();

  static DraftFields named(String title) {
    return new DraftFields().with("title", title).with("name", inText(title));
  }

  static String inText(String title) {
    return PROPER.matcher(title).lookingAt()
        ? title
        : title.substring(0, 1).toLowerCase(Locale.ROOT) + title.substring(1);
  }

  /** The unit keeps it from being read, and linked, as a moment. */
  static String length(Time time) {
    return time.minutes() + " min";
  }

  static String times(int count) {
    return switch (count) {
      case 1 -> "once";
      case 2 -> "twice";
      default -> count + " times";
    };
  }

  /** In groups of at most {@code most}, which are as even as can be. */
  static <T> List<List<T>> grouped(List<T> all, int most) {
    int groups = (all.size() + most - 1) / most;
    return IntStream.range(0, groups)
        .mapToObj(n -> all.subList(n * all.size() / groups, (n + 1) * all.size() / groups))
        .toList();
  }

  DraftFields with(String field, Object value) {
    values.put(field, value);
    return this;
  }

  DraftFields withAny(String field, Optional<String> value) {
    return with(field, value.orElse(""));
  }

  /** Without its full stop, since it is quoted within a sentence. */
  DraftFields withAnchor(String field, Optional<String> anchor) {
    return withAny(field, anchor.map(text -> text.strip().replaceFirst("\\.$", "")));
  }

  DraftFields withWhen(Time start, Optional<Time> end) {
    return with(
        "when",
        end.map(Time::minutes)
            .filter(until -> !until.equals(start.minutes()))
            .map(until -> "from " + start.minutes() + " to " + until)
            .orElse("at " + start.minutes()));
  }

  DraftFields withModel(Author author) {
    return with("model", author instanceof Author.Model ? author.name() : "");
  }

  DraftFields withEach(Stream<DraftFields> stream) {
    List<DraftFields> items = stream.toList();
    for (int index = 0; index < items.size(); index++) {
      int left = items.size() - 1 - index;
      // "Time and motion and flow" needs its comma.
      boolean compound = items.stream().anyMatch(each -> each.has("name", " and "));
      String pause = compound ? ", " : " ";
      items
          .get(index)
          .with("then", left == 0 ? "" : left == 1 ? pause + "and " : ", ")
          .with("or", left == 0 ? "" : left == 1 ? pause + "or " : ", ");
    }
    return with("each", items.stream().map(DraftFields::values).toList())
        .with("several", items.size() > 1);
  }

  Map<String, Object> values() {
    return values;
  }

  private boolean has(String field, String words) {
    return values.get(field) instanceof String text && text.contains(words);
  }
}
