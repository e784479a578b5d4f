package org.preceptor.app.ui.benchmark;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.teach.share.ScreeningViewModel;
import org.preceptor.app.workflow.benchmark.packages.PackageExtra;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.teach.redact.ScreenVideos;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Roster;
import org.preceptor.store.domain.teaching.Clip;

/** Saves packages: a rater's cases, or the work of whoever is working. */
final class SendViewModel {
  private static final String PATTERN = "*" + SendPackage.ENDING;

  final BooleanProperty open = new SimpleBooleanProperty();

  /** Those who have been assigned something. */
  final ObservableList<Author> raters = FXCollections.observableArrayList();

  final ObjectProperty<Author> rater = new SimpleObjectProperty<>();

  /** What the package will give away. */
  final ObservableValue<String> contents;

  private final BooleanProperty videos = new SimpleBooleanProperty(true);
  private final BooleanProperty originals = new SimpleBooleanProperty();
  private final BooleanProperty names = new SimpleBooleanProperty();
  private final BooleanProperty otherRaters = new SimpleBooleanProperty();
  private final ScreeningViewModel screening;
  private final Desk desk;
  private final BenchmarkViewModel screen;

  SendViewModel(Desk desk, BenchmarkViewModel screen) {
    this.desk = desk;
    this.screen = screen;
    contents = Bindings.createStringBinding(this::describe, videos, originals, names, otherRaters);
    screening = new ScreeningViewModel(desk);
    Stream.of(open, rater, videos).forEach(each -> each.subscribe((was, now) -> screenVideos()));
  }

  ScreeningViewModel screening() {
    return screening;
  }

  BooleanProperty encloses(PackageExtra enclosure) {
    return switch (enclosure) {
      case VIDEOS -> videos;
      case ORIGINALS -> originals;
      case NAMES -> names;
      case OTHER_RATERS -> otherRaters;
    };
  }

  ObservableValue<Boolean> offers(PackageExtra enclosure) {
    BooleanExpression sighted = Bindings.not(desk.blindMode().mode());
    return enclosure == PackageExtra.ORIGINALS ? sighted.and(videos) : sighted;
  }

  /** What could identify somebody has to be asked for each time. */
  void ask() {
    Stream<Assignment> assigned =
        screen.reading().getValue().stream().flatMap(read -> read.grid().assignments().stream());
    raters.setAll(new Roster(assigned.map(Assignment::rater), any -> true).authors());
    if (raters.isEmpty()) {
      desk.services()
          .notices()
          .problem(
              "Assign cases first. A package holds one rater's queue.",
              desk.offer(NextStep.ASSIGN));
    } else {
      List.of(originals, names, otherRaters).forEach(choice -> choice.set(false));
      rater.set(raters.get(0));
      open.set(true);
    }
  }

  void confirm() {
    Author.Person to = new Author.Person(rater.get().name());
    Set<PackageExtra> enclosures =
        PackageExtra.chosen(
            each -> encloses(each).get() && (each != PackageExtra.ORIGINALS || videos.get()));
    SendPackage sending = new SendPackage(desk.project());
    place(desk, "for", to)
        .ifPresent(
            file -> {
              open.set(false);
              desk.withVideos(
                  steps -> {
                    SendPackage.Request request =
                        new SendPackage.Request(to, Optional.empty(), enclosures, file);
                    ScreeningViewModel.screen(
                        desk,
                        sending.footage(request).stream().map(Clip::subject).toList(),
                        steps::progress);
                    return sending.toRater(request, steps::progress);
                  },
                  sent -> tell(desk, sent));
            });
  }

  static void sendBack(Desk desk) {
    Author.Person from = desk.rater().get();
    SendPackage sending = new SendPackage(desk.project());
    desk.flush();
    place(desk, "from", from)
        .ifPresent(
            file ->
                desk.services()
                    .inOrder()
                    .call(() -> sending.back(from, file), sent -> tell(desk, sent)));
  }

  private String describe() {
    return String.join(
        " ",
        names.get()
            ? "It holds the cases' ids, trainees and dates."
            : "Its cases have codes, and no trainee or date.",
        otherRaters.get() ? "It holds every rater's work." : "It holds no other rater's work.",
        videos.get() ? describeVideos() + " " + ScreenVideos.CAUTION : "It holds no video.");
  }

  private String describeVideos() {
    return originals.get()
        ? "A video with nothing to hide in its picture goes as it is, with its sound and tags,"
            + " which may name the patient. A DICOM file does."
        : "Its videos are copied afresh with no sound or tags, which takes a while.";
  }

  private void screenVideos() {
    if (open.get() && videos.get() && rater.get() != null) {
      Author.Person to = new Author.Person(rater.get().name());
      screening.start(() -> new SendPackage(desk.project()).footage(to));
    } else {
      screening.stop();
    }
  }

  private static Optional<Destination> place(Desk desk, String prefix, Author who) {
    return desk.services()
        .files()
        .toSave(SendPackage.fileName(prefix, who), PATTERN)
        .map(file -> Destination.of(desk.project(), file, Destination.AGREED));
  }

  private static void tell(Desk desk, SendPackage.Sent sent) {
    desk.services().notices().goodNews(sent.inWords());
  }
}
