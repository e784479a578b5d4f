package org.preceptor.app.ui.cases;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.VideoPart;

/** Notices that a video of the open case is not where it was, and looks for it. */
final class MissingVideoViewModel {
  private final OptionalProperty<Path> missing = new OptionalProperty<>();
  private final Desk desk;

  MissingVideoViewModel(Desk desk) {
    this.desk = desk;
    desk.openCase()
        .subject()
        .subscribe(
            (was, now) -> {
              missing.clear();
              check();
            });
  }

  /** Where the first of the missing parts used to be. */
  ObservableValue<Optional<Path>> missing() {
    return missing;
  }

  void pointAtVideo() {
    desk.services().files().videos().stream().findFirst().ifPresent(this::search);
  }

  void pointAtFolder() {
    desk.services()
        .files()
        .folder("Choose a folder to search for moved videos")
        .ifPresent(this::search);
  }

  void check() {
    Optional<Case> subject = desk.openCase().subject().getValue();
    desk.services()
        .slow()
        .call(
            () ->
                subject.stream()
                    .flatMap(each -> each.parts().stream())
                    .filter(part -> !RelinkVideos.isInPlace(part))
                    .map(VideoPart::path)
                    .findFirst(),
            path -> {
              if (subject.equals(desk.openCase().subject().getValue())) {
                missing.set(path);
              }
            });
  }

  private void search(Path clue) {
    RelinkVideos relink = new RelinkVideos(desk.project(), desk.rater().get());
    boolean blind = desk.blindMode().worn().get();
    desk.withVideos(
        progress ->
            relink.from(
                clue,
                (file, done, total) ->
                    progress.progress(
                        "Checking " + (blind ? "videos" : file.getFileName()),
                        (double) done / total)),
        found -> {
          String sentence = blind ? found.sentenceWithoutLabels() : found.sentence();
          if (found.stillMissing().isEmpty() && !found.relinked().isEmpty()) {
            desk.services().notices().goodNews(sentence);
          } else {
            desk.services().notices().problem(sentence);
          }
          desk.casesChanged();
          check();
        });
  }
}
