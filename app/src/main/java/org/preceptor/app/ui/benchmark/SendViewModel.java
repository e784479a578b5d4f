package org.preceptor.app.ui.benchmark;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.laptops.SendPackage;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Roster;

/** Saves packages: a rater's cases, or the work of whoever is working. */
final class SendViewModel {
  private static final String PATTERN = "*" + SendPackage.ENDING;

  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObservableList<Author> raters = FXCollections.observableArrayList();
  private final ObjectProperty<Author> rater = new SimpleObjectProperty<>();
  private final BooleanProperty videos = new SimpleBooleanProperty(true);
  private final Desk desk;
  private final BenchmarkViewModel screen;

  SendViewModel(Desk desk, BenchmarkViewModel screen) {
    this.desk = desk;
    this.screen = screen;
  }

  BooleanProperty open() {
    return open;
  }

  /** Those who have been assigned something. */
  ObservableList<Author> raters() {
    return raters;
  }

  ObjectProperty<Author> rater() {
    return rater;
  }

  BooleanProperty videos() {
    return videos;
  }

  /** What the package will give away. */
  ObservableValue<String> contents() {
    return desk.blindfold()
        .mode()
        .map(
            blind ->
                blind
                    ? "The package is blind: its cases have codes, and it holds no trainee, no"
                        + " other rater and no model. Its videos are copied afresh, masked and"
                        + " silent, which takes a while."
                    : "The package is not blind: it holds the trainees' names and every rater's"
                        + " work. A video with no masks or cuts goes as it is, with its sound.");
  }

  void ask() {
    Stream<Assignment> assigned =
        screen.reading().getValue().stream().flatMap(read -> read.grid().assignments().stream());
    raters.setAll(new Roster(assigned.map(Assignment::rater), any -> true).authors());
    if (raters.isEmpty()) {
      desk.services()
          .notices()
          .problems(List.of("Assign cases first. A package holds one rater's queue."));
    } else {
      rater.set(raters.get(0));
      open.set(true);
    }
  }

  void confirm() {
    Author.Person to = new Author.Person(rater.get().name());
    boolean withVideos = videos.get();
    SendPackage sending = new SendPackage(desk.project());
    place("for", to)
        .ifPresent(
            file -> {
              open.set(false);
              desk.withVideos(
                  steps ->
                      sending.toRater(
                          new SendPackage.Request(to, Optional.empty(), withVideos, file),
                          steps::progress),
                  this::tell);
            });
  }

  void sendBack() {
    Author.Person from = desk.rater().get();
    SendPackage sending = new SendPackage(desk.project());
    desk.flush();
    place("from", from)
        .ifPresent(
            file -> desk.services().inOrder().call(() -> sending.back(from, file), this::tell));
  }

  private Optional<Destination> place(String prefix, Author who) {
    return desk.services()
        .files()
        .toSave(SendPackage.fileName(prefix, who), PATTERN)
        .map(file -> Destination.of(desk.project(), file, Destination.AGREED));
  }

  private void tell(SendPackage.Sent sent) {
    desk.services().notices().goodNews(sent.inWords());
  }
}
