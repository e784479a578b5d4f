package org.preceptor.app.workflow.teach;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.preceptor.app.home.Home;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.RescuedEdits;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.teaching.Lesson;

/**
 * Saves one window's edits of lessons, on one thread. A lesson that the project cannot take is held
 * until it can, and replaces nothing that was changed elsewhere meanwhile.
 */
public final class LessonSaves {
  /**
   * How the saves stand.
   *
   * @param rescued whether all that is unsaved would outlast the window
   */
  public record Status(List<Lesson> unsaved, boolean rescued) {
    public static final Status SAVED = new Status(List.of(), true);
  }

  /** A lesson as it was taken to be stored, and as it should be. */
  record HeldLesson(Lesson before, Lesson after, Author.Person editor) {
    boolean isOf(HeldLesson other) {
      return after.id().equals(other.after.id());
    }
  }

  private final Map<UUID, HeldLesson> held = new LinkedHashMap<>();
  private final Project project;
  private final RescuedEdits<HeldLesson> rescue;

  public LessonSaves(Project project, Home home) {
    this.project = project;
    this.rescue = new RescuedEdits<>(home, project, HeldLesson.class);
  }

  /** The stored lessons, under the edits that are held. */
  public List<Lesson> all() {
    return project.store().teaching().lessons().stream()
        .map(each -> held.containsKey(each.id()) ? held.get(each.id()).after : each)
        .toList();
  }

  /** Changes a lesson that the editor sees as {@code shown}. If this throws, the change is held. */
  public void edit(Lesson shown, UnaryOperator<Lesson> change, Author.Person editor) {
    HeldLesson earlier = held.get(shown.id());
    HeldLesson edit =
        new HeldLesson(earlier == null ? shown : earlier.before, change.apply(shown), editor);
    try {
      if (earlier == null) {
        new Lessons(project, editor).edit(shown.id(), change);
      } else {
        write(edit);
      }
    } catch (RuntimeException failure) {
      hold(edit);
      throw failure;
    }
  }

  public void delete(Lesson lesson, Author.Person editor) {
    new Lessons(project, editor).delete(lesson);
    forget(lesson.id());
  }

  /** Tries the lessons that an earlier window could not save, and says how many now are. */
  public int recover() {
    rescue.find(edit -> stored(edit).isPresent()).forEach(edit -> held.put(edit.after.id(), edit));
    int found = held.size();
    retry();
    return found - held.size();
  }

  public void retry() {
    for (HeldLesson edit : List.copyOf(held.values())) {
      try {
        write(edit);
      } catch (RuntimeException stillFailing) {
        if (!rescue.has(edit)) {
          hold(edit);
        }
      }
    }
  }

  /** Gives up the edits that are held. */
  public void discard() {
    List.copyOf(held.keySet()).forEach(this::forget);
  }

  public Status status() {
    return new Status(
        held.values().stream().map(HeldLesson::after).toList(),
        held.values().stream().allMatch(rescue::has));
  }

  private void hold(HeldLesson edit) {
    held.put(edit.after.id(), edit);
    rescue.keep(edit, edit::isOf);
  }

  private void forget(UUID id) {
    held.remove(id);
    rescue.drop(edit -> edit.after.id().equals(id));
  }

  private void write(HeldLesson edit) {
    project.store().inTransaction(() -> new Lessons(project, edit.editor).keep(fitted(edit)));
    forget(edit.after.id());
  }

  /** Without clips of cases deleted since, and as a second lesson if the first has been changed. */
  private Lesson fitted(HeldLesson edit) {
    boolean replaces = stored(edit).stream().allMatch(List.of(edit.before, edit.after)::contains);
    return new Lesson(
        replaces ? edit.after.id() : UUID.randomUUID(),
        edit.after.title(),
        edit.after.clips().stream()
            .filter(clip -> project.store().cases().find(clip.subject()).isPresent())
            .toList());
  }

  private Optional<Lesson> stored(HeldLesson edit) {
    return new Lessons(project, edit.editor).find(edit.after.id());
  }
}
