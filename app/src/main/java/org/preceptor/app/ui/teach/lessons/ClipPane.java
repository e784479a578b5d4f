package org.preceptor.app.ui.teach.lessons;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.teach.share.ShareViewModel;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The selected clip's words, its ends, and the moments at which it stops. */
final class ClipPane extends VBox {
  private static final Duration TYPING_PAUSE = Duration.seconds(1);

  private record Stop(Time moment, String words, Runnable remove) {}

  private final VBox stops = new VBox();
  private final ClipViewModel clip;

  ClipPane(LessonsViewModel lessons, ClipViewModel clip, ShareViewModel share) {
    this.clip = clip;
    getStyleClass().add("teach-side");
    TextField title =
        Parts.withId("clip-title", Fields.text("The clip's title", lessons.clipTitle));
    TextArea notes = Parts.withId("clip-notes", Fields.lines("Only you see these", lessons.notes));
    notes.setPrefRowCount(3);
    TextArea text =
        Parts.withId("slide-text", Fields.lines("The slide's words", lessons.slideText));
    text.setPrefRowCount(6);
    PauseTransition pause = new PauseTransition(TYPING_PAUSE);
    pause.setOnFinished(event -> lessons.saveTyping());
    for (TextInputControl field : List.of(title, text, notes)) {
      field.focusedProperty().subscribe((was, now) -> lessons.saveTyping());
      field.setOnKeyTyped(event -> pause.playFromStart());
    }
    VBox ask =
        Parts.column(
            "tight",
            Parts.row(
                "tight",
                Parts.button("Which phase?", () -> clip.askHere(Question.Kind.WHICH_PHASE)),
                Parts.button("What is next?", () -> clip.askHere(Question.Kind.WHAT_NEXT))),
            Parts.button("Your own question…", clip::writeOwnQuestion));
    ask.disableProperty().bind(clip.withinClip().map(is -> !is));
    VBox ofClip =
        Parts.column(
            "teach-group",
            Parts.column(
                "tight",
                Parts.label(Optionals.text(lessons.clip(), ClipPane::ends), "muted", "fine"),
                Parts.row(
                    "tight",
                    Parts.button("Start here", clip::startHere),
                    Parts.button("End here", clip::endHere))),
            Fields.captioned("Stop at this frame and ask", ask),
            Parts.scrolling(stops),
            Parts.row(
                "tight",
                Parts.named(
                    Parts.button("Pair with next", lessons::pairOrSplit),
                    "Show it side by side with the next clip"),
                Parts.named(
                    Parts.button(
                        Feather.SHARE,
                        "Export…",
                        () -> {
                          lessons.saveTyping();
                          lessons.clip().getValue().ifPresent(share::offer);
                        }),
                    "Export this clip")));
    VBox.setVgrow(ofClip, Priority.ALWAYS);
    VBox ofSlide =
        Parts.column(
            "teach-group",
            Fields.captioned("Words", text),
            Parts.row(
                "tight",
                Parts.button(Feather.IMAGE, "Picture…", lessons::choosePicture),
                Parts.shownWhen(
                    lessons
                        .item()
                        .map(
                            now ->
                                now.orElse(null) instanceof LessonSlide slide
                                    && slide.picture().isPresent()),
                    Parts.button(
                        "Remove it",
                        () -> lessons.editSlide(slide -> slide.withPicture(Optional.empty()))))),
            Parts.paragraph("A picture is shown as it is. Check it for names and faces.", "hint"));
    VBox ofPair =
        Parts.column(
            "teach-group",
            Parts.button("Split the pair", lessons::pairOrSplit),
            Parts.paragraph("Split it to trim its clips or to draw on them.", "hint"));
    getChildren()
        .addAll(
            Fields.captioned("Title, which the audience sees", title),
            Parts.shownWhen(lessons.is(LessonSlide.class), ofSlide),
            Fields.captioned("Speaker's notes", notes),
            Parts.shownWhen(lessons.is(Clip.class), ofClip),
            Parts.shownWhen(lessons.is(ClipPair.class), ofPair));
    clip.player()
        .staged()
        .subscribe((was, now) -> stops.getChildren().setAll(now.map(this::rows).orElse(List.of())));
  }

  private static String ends(Clip clip) {
    TimeRange range = clip.range();
    return "From " + TimeAxis.precisely(range.start()) + " to " + TimeAxis.precisely(range.end());
  }

  private List<Node> rows(StagedClip open) {
    Stream<Stop> questions =
        open.clip().questions().stream()
            .map(each -> new Stop(each.moment(), each.words(), () -> clip.forget(each)));
    Stream<Stop> drawings =
        open.drawnMoments().stream()
            .distinct()
            .map(moment -> new Stop(moment, "Drawing", () -> erase(open.frameAround(moment))));
    return Stream.concat(questions, drawings)
        .sorted(Comparator.comparing(Stop::moment))
        .map(this::row)
        .toList();
  }

  private void erase(TimeRange frame) {
    clip.player().draw(book -> book.erased(frame));
  }

  private Node row(Stop stop) {
    return StageControls.entry(
        stop.moment.clock() + "  " + stop.words,
        () -> clip.player().projector().seek(stop.moment),
        Parts.iconButton(Feather.X, "Remove", stop.remove));
  }
}
