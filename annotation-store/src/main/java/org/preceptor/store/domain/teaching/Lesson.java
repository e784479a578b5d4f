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

/** Clips in the order in which they are taught. Edits return a new lesson of the same id. */
public record Lesson(UUID id, String title, List<Clip> clips) {
  public static final int MOST_CLIPS = 500;

  public Lesson {
    title = Names.checked(title, "A lesson's title");
    clips = List.copyOf(clips);
    if (clips.size() > MOST_CLIPS) {
      throw new BadInputException(
          "A lesson holds up to %d clips, not %d. Nothing was added."
              .formatted(MOST_CLIPS, clips.size()));
    }
  }

  public static Lesson create(String title) {
    return new Lesson(UUID.randomUUID(), title, List.of());
  }

  /** That of all its clips, before anything is cut from them. */
  public Time length() {
    return clips.stream().map(clip -> clip.range().length()).reduce(Time.ZERO, Time::plus);
  }

  /** Refuses a title that another of these lessons has, in any letter case. */
  public void requireOwnTitle(List<Lesson> all) {
    String key = Names.key(title);
    if (all.stream()
        .anyMatch(other -> !other.id.equals(id) && Names.key(other.title).equals(key))) {
      throw new BadInputException("There is already a lesson \"" + title + "\".");
    }
  }

  /** Its title, and then its clips' titles and notes, as plain text. */
  public String wording() {
    return Stream.concat(
            Stream.of(title), clips.stream().flatMap(clip -> Stream.of(clip.title(), clip.notes())))
        .filter(text -> !text.isBlank())
        .collect(Collectors.joining("\n"));
  }

  public Lesson withTitle(String other) {
    return new Lesson(id, other, clips);
  }

  public Lesson adding(List<Clip> more) {
    return changed(list -> list.addAll(more));
  }

  public Lesson replacing(int index, Clip clip) {
    return changed(list -> list.set(index, clip));
  }

  public Lesson removing(int index) {
    return changed(list -> list.remove(index));
  }

  public Lesson moving(int from, int to) {
    return changed(list -> list.add(to, list.remove(from)));
  }

  private Lesson changed(Consumer<List<Clip>> edit) {
    List<Clip> copy = new ArrayList<>(clips);
    edit.accept(copy);
    return new Lesson(id, title, copy);
  }
}
