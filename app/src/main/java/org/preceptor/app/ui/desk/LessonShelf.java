package org.preceptor.app.ui.desk;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.LessonSaves;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.text.Plural;

/** The way to read and save lessons, and those that could not be saved and are being held. */
public final class LessonShelf {
  private final ObjectProperty<LessonSaves.Status> saving =
      new SimpleObjectProperty<>(LessonSaves.Status.SAVED);
  private final LessonSaves saves;
  private final ObservableValue<Author.Person> rater;
  private final Services services;

  LessonShelf(Project project, ObservableValue<Author.Person> rater, Services services) {
    this.saves = new LessonSaves(project, services.home());
    this.rater = rater;
    this.services = services;
  }

  public ObservableValue<LessonSaves.Status> saving() {
    return saving;
  }

  public void read(Consumer<List<Lesson>> onResult) {
    services.inOrder().call(saves::all, onResult);
  }

  /** If the save fails, the lesson is held: see {@link #saving}. */
  public void edit(Lesson shown, UnaryOperator<Lesson> change) {
    Author.Person editor = rater.getValue();
    run(() -> saves.edit(shown, change, editor));
  }

  public void delete(Lesson lesson) {
    Author.Person editor = rater.getValue();
    run(() -> saves.delete(lesson, editor));
  }

  /** Saves what an earlier window could not. */
  public void recover() {
    run(
        () -> {
          int count = saves.recover();
          if (count > 0) {
            String news =
                "Recovered " + Plural.of(count, "lesson") + " that could not be saved last time.";
            services.inOrder().post(() -> services.notices().goodNews(news));
          }
        });
  }

  /** Tries the held lessons again, and says nothing if they still fail. */
  public void retry() {
    run(saves::retry);
  }

  public void discardUnsaved() {
    run(saves::discard);
  }

  private void run(Runnable work) {
    services.inOrder().run(work);
    services.inOrder().call(saves::status, saving::set);
  }
}
