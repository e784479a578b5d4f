package org.preceptor.app.workflow.teach;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonItem;

/** A project's lessons. Each edit is made to the lesson as stored, so that none undoes another. */
public final class Lessons {
  private final Store store;
  private final Author editor;

  public Lessons(Project project, Author editor) {
    this.store = project.store();
    this.editor = editor;
  }

  public List<Lesson> all() {
    return store.teaching().lessons();
  }

  /** The lesson that a user named. */
  public Lesson require(String title) {
    return find(title)
        .orElseThrow(
            () ->
                new BadInputException(
                    "The project has no lesson \""
                        + title
                        + "\". \"preceptor lessons list\" lists those that it has."));
  }

  /** Makes an empty lesson, with a number after its title if that is taken. */
  public Lesson create(String title) {
    return keep(Lesson.create(title));
  }

  /**
   * Saves a lesson without clips of cases deleted since, and beside the stored one if that is no
   * longer as it was {@code before}.
   */
  public Lesson replace(Lesson before, Lesson after) {
    return store.inTransaction(
        () -> {
          boolean replaces = find(after.id()).stream().allMatch(List.of(before, after)::contains);
          return keep(
              new Lesson(
                  replaces ? after.id() : UUID.randomUUID(),
                  after.title(),
                  after.items().stream()
                      .filter(
                          item ->
                              item.clips().stream()
                                  .allMatch(clip -> store.cases().find(clip.subject()).isPresent()))
                      .toList()));
        });
  }

  /** Saves a lesson whole, with a number after its title if another has that. */
  private Lesson keep(Lesson lesson) {
    return store.inTransaction(
        () -> {
          Lesson free = lesson;
          for (int number = 2; clashes(free); number++) {
            free = lesson.withTitle(lesson.title() + " " + number);
          }
          store.teaching().save(free, editor);
          return free;
        });
  }

  /** Adds clips to the lesson of this title, which is made if it is new. */
  public Lesson add(String title, List<? extends LessonItem> clips) {
    return store.inTransaction(
        () ->
            edit(find(title).orElseGet(() -> create(title)).id(), lesson -> lesson.adding(clips)));
  }

  public Lesson edit(UUID id, UnaryOperator<Lesson> change) {
    return store.inTransaction(
        () -> {
          Lesson edited =
              change.apply(
                  find(id)
                      .orElseThrow(() -> new BadInputException("That lesson has been deleted.")));
          store.teaching().save(edited, editor);
          return edited;
        });
  }

  public void delete(Lesson lesson) {
    store.teaching().delete(lesson, editor);
  }

  private Optional<Lesson> find(UUID id) {
    return all().stream().filter(each -> each.id().equals(id)).findFirst();
  }

  private boolean clashes(Lesson lesson) {
    return find(lesson.title()).filter(other -> !other.id().equals(lesson.id())).isPresent();
  }

  private Optional<Lesson> find(String title) {
    return all().stream()
        .filter(each -> Names.key(each.title()).equals(Names.key(title)))
        .findFirst();
  }
}
