package org.preceptor.store.domain.teaching;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;

/**
 * Clips, pairs and slides in the order in which they are taught. Edits return a new lesson of the
 * same id.
 */
public record Lesson(UUID id, String title, List<LessonItem> items) {
  public static final int MOST_CLIPS = 500;

  public Lesson {
    title = Names.checked(title, "A lesson's title");
    items = List.copyOf(items);
    if (items.size() > MOST_CLIPS) {
      throw new BadInputException(
          "A lesson holds up to %d clips, not %d. Nothing was added."
              .formatted(MOST_CLIPS, items.size()));
    }
  }

  public static Lesson create(String title) {
    return new Lesson(UUID.randomUUID(), title, List.of());
  }

  /** Every stretch of a case that it shows, alone or in a pair. */
  public List<Clip> clips() {
    return items.stream().flatMap(item -> item.clips().stream()).toList();
  }

  /** That of all its items, before anything is cut from them. */
  public Time length() {
    return items.stream().map(LessonItem::length).reduce(Time.ZERO, Time::plus);
  }

  /** Refuses a title that another of these lessons has, in any letter case. */
  public void requireOwnTitle(List<Lesson> all) {
    String key = Names.key(title);
    if (all.stream()
        .anyMatch(other -> !other.id.equals(id) && Names.key(other.title).equals(key))) {
      throw new BadInputException("There is already a lesson \"" + title + "\".");
    }
  }

  /** Its title, and then its items' titles, texts and notes, as plain text. */
  public String wording() {
    return Stream.concat(
            Stream.of(title),
            items.stream()
                .flatMap(
                    item -> Stream.of(item.title(), String.join("\n", item.texts()), item.notes())))
        .filter(text -> !text.isBlank())
        .collect(Collectors.joining("\n"));
  }

  public Lesson withTitle(String other) {
    return new Lesson(id, other, items);
  }

  public Lesson adding(List<? extends LessonItem> more) {
    return changed(list -> list.addAll(more));
  }

  public Lesson replacing(int index, LessonItem item) {
    return changed(list -> list.set(index, item));
  }

  /** With a clip beside the one that follows it. */
  public Lesson pairing(int index) {
    if (index + 1 < items.size()
        && items.get(index) instanceof Clip left
        && items.get(index + 1) instanceof Clip right) {
      return replacing(index, ClipPair.of(left, right)).removing(index + 1);
    }
    throw new BadInputException("A pair is made of a clip and the clip that follows it.");
  }

  /** With a pair's two clips in its place. */
  public Lesson splitting(int index) {
    if (!(items.get(index) instanceof ClipPair)) {
      throw new BadInputException("Only a pair can be split.");
    }
    return changed(list -> list.addAll(index, list.remove(index).clips()));
  }

  public Lesson removing(int index) {
    return changed(list -> list.remove(index));
  }

  public Lesson moving(int from, int to) {
    return changed(list -> list.add(to, list.remove(from)));
  }

  private Lesson changed(Consumer<List<LessonItem>> edit) {
    List<LessonItem> copy = new ArrayList<>(items);
    edit.accept(copy);
    return new Lesson(id, title, copy);
  }
}
