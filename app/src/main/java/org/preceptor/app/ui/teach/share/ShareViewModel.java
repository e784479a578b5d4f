package org.preceptor.app.ui.teach.share;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.files.Folders;
import org.preceptor.app.report.Report;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.teach.redact.TextReview;
import org.preceptor.app.workflow.teach.share.ExportClip;
import org.preceptor.app.workflow.teach.share.ExportFeedback;
import org.preceptor.app.workflow.teach.share.ExportLesson;
import org.preceptor.app.workflow.teach.share.ExportTimelines;
import org.preceptor.app.workflow.teach.share.ShareOptions;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.text.InputFiles;

/** Asks what an export should hold and where it goes, and runs it where it can be cancelled. */
public final class ShareViewModel {
  /** A kind of file, with the words on the button that saves one. */
  enum Format {
    VIDEO(".mp4", "Save as video…"),
    PAGE(".html", "Save as web page…"),
    FEEDBACK(".html", "Save the trainee's page…"),
    STILL(".png", "Save as picture…"),
    SVG(".svg", "Save as SVG…"),
    PNG(".png", "Save as PNG…");

    private final String ending;
    private final String words;

    Format(String ending, String words) {
      this.ending = ending;
      this.words = words;
    }

    String words() {
      return words;
    }
  }

  /** Writes the file, and returns a sentence for anything that was left out. */
  interface Export {
    List<String> write(ShareOptions sharing, Destination file, Monitor monitor);
  }

  /** The {@code noun} is also the name suggested for the file, which so gives nobody away. */
  record Request(
      String noun,
      List<Format> formats,
      List<Clip> clips,
      Function<ShareOptions, TextReview> review,
      Export export) {}

  final Map<Overlay, BooleanProperty> overlays = new EnumMap<>(Overlay.class);
  final BooleanProperty sound = new SimpleBooleanProperty();
  final BooleanProperty realNames = new SimpleBooleanProperty();
  final BooleanProperty notes = new SimpleBooleanProperty();
  private final OptionalProperty<Request> request = new OptionalProperty<>();
  private final ObservableValue<Boolean> asking = request.map(Optional::isPresent);
  private final OptionalProperty<TextReview> review = new OptionalProperty<>();
  private final Desk desk;
  private final Background inOrder;
  private final ScreeningViewModel screening;

  public ShareViewModel(Desk desk) {
    this.desk = desk;
    inOrder = desk.services().inOrder();
    screening = new ScreeningViewModel(desk);
    for (Overlay overlay : Overlay.values()) {
      overlays.put(overlay, new SimpleBooleanProperty(Overlay.USUAL.contains(overlay)));
    }
    Stream.concat(Stream.of(request, realNames, notes), overlays.values().stream())
        .forEach(each -> each.subscribe((was, now) -> reread()));
  }

  public void offer(Clip clip) {
    offer(clip, List.of());
  }

  /** {@code drawn} are strokes to show besides the lessons' own. */
  public void offer(Clip clip, List<Stroke> drawn) {
    ask(
        new Request(
            "clip",
            List.of(Format.VIDEO),
            List.of(clip),
            sharing -> sharing.review(desk.project(), clip, drawn),
            (sharing, file, monitor) -> {
              new ExportClip(desk.project(), sharing, drawn).write(clip, file, monitor);
              return List.of();
            }));
  }

  /** Of the frame on which the clip starts. */
  public void offerStill(Clip clip, List<Stroke> drawn) {
    ask(
        new Request(
            "still",
            List.of(Format.STILL),
            List.of(clip),
            sharing -> sharing.review(desk.project(), clip, drawn),
            (sharing, file, monitor) -> {
              new ExportClip(desk.project(), sharing, drawn).writeStill(clip, file, monitor);
              return List.of();
            }));
  }

  public void offer(Lesson lesson) {
    ask(
        new Request(
            "lesson",
            List.of(Format.PAGE, Format.VIDEO),
            lesson.clips(),
            sharing -> sharing.review(desk.project(), lesson),
            (sharing, file, monitor) ->
                new ExportLesson(desk.project(), sharing).write(lesson, file, monitor)));
  }

  public void offer(Report report) {
    ask(
        new Request(
            "feedback",
            List.of(Format.FEEDBACK),
            ExportFeedback.clips(report),
            sharing -> new ExportFeedback(desk.project(), sharing.realNames()).review(report),
            (sharing, file, monitor) ->
                new ExportFeedback(desk.project(), sharing.realNames())
                    .write(report, file, monitor)));
  }

  public void offer(List<CaseId> cases, boolean normalised) {
    ask(
        new Request(
            "timeline",
            List.of(Format.SVG, Format.PNG),
            List.of(),
            sharing -> new TextReview(List.of()),
            (sharing, file, monitor) ->
                new ExportTimelines(desk.project(), sharing).write(cases, normalised, file)));
  }

  public ObservableValue<Boolean> isAsking() {
    return asking;
  }

  ObservableValue<Optional<Request>> request() {
    return request;
  }

  /** Of the text that would be exported as the choices stand. It is empty until that is read. */
  ObservableValue<Optional<TextReview>> review() {
    return review;
  }

  ScreeningViewModel screening() {
    return screening;
  }

  void cancel() {
    screening.stop();
    request.clear();
  }

  void save(Format format) {
    request
        .get()
        .ifPresent(
            asked ->
                desk.services()
                    .files()
                    .toSave(asked.noun() + format.ending, "*" + format.ending)
                    .ifPresent(file -> start(asked, file, format)));
  }

  /** What could identify somebody has to be asked for each time. */
  private void ask(Request next) {
    List.of(sound, realNames, notes).forEach(choice -> choice.set(false));
    request.put(next);
    screening.start(next::clips);
  }

  private void reread() {
    review.clear();
    ShareOptions sharing = sharing();
    request
        .get()
        .ifPresent(
            asked -> inOrder.call(() -> asked.review().apply(sharing), found -> review.put(found)));
  }

  private ShareOptions sharing() {
    return new ShareOptions(
        overlays.entrySet().stream()
            .filter(each -> each.getValue().get())
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet()),
        sound.get(),
        realNames.get(),
        notes.get());
  }

  private void start(Request asked, Path chosen, Format format) {
    ShareOptions sharing = sharing();
    cancel();
    // First through the queue of saves, so that a mask just made is there.
    inOrder.call(
        () -> withEnding(chosen, format),
        file ->
            desk.withVideos(
                steps -> {
                  Destination place = Destination.of(desk.project(), file, Destination.AGREED);
                  ScreeningViewModel.screen(
                      desk, asked.clips().stream().map(Clip::subject).toList(), steps::progress);
                  return asked.export().write(sharing, place, steps::progress);
                },
                leftOut -> {
                  desk.services().notices().goodNews("Saved " + file + ".");
                  desk.services().notices().problems(leftOut);
                }));
  }

  /** GTK adds no ending. A name that gains one here replaces no file, since nobody was asked. */
  private static Path withEnding(Path file, Format format) {
    String name = InputFiles.name(file);
    return name.toLowerCase(Locale.ROOT).endsWith(format.ending)
        ? file
        : Folders.unused(file.resolveSibling(""), name, format.ending);
  }
}
