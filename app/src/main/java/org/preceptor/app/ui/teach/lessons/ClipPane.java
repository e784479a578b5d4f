package org.preceptor.app.ui.teach.lessons;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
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
    notes.setPrefRowCount(4);
    PauseTransition pause = new PauseTransition(TYPING_PAUSE);
    pause.setOnFinished(event -> lessons.saveTyping());
    for (TextInputControl field : List.of(title, notes)) {
      field.focusedProperty().subscribe((was, now) -> lessons.saveTyping());
      field.setOnKeyTyped(event -> pause.playFromStart());
    }
    HBox ask =
        Parts.row(
            "tight",
            Parts.button("Which phase?", () -> clip.askHere(Question.Kind.WHICH_PHASE)),
            Parts.button("What is next?", () -> clip.askHere(Question.Kind.WHAT_NEXT)));
    ask.disableProperty().bind(clip.withinClip().map(is -> !is));
    getChildren()
        .addAll(
            Fields.captioned("Title, which the audience sees", title),
            Fields.captioned("Speaker's notes", notes),
            Parts.column(
                "tight",
                Parts.label(Optionals.text(lessons.clip(), ClipPane::ends), "muted", "fine"),
                Parts.row(
                    "tight",
                    Parts.button("Start here", clip::startHere),
                    Parts.button("End here", clip::endHere))),
            Fields.captioned("In a quiz, stop at this frame and ask", ask),
            Parts.scrolling(stops),
            Parts.button(
                Feather.SHARE,
                "Export this clip…",
                () -> {
                  lessons.saveTyping();
                  lessons.clip().getValue().ifPresent(share::offer);
                }));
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
            .map(each -> new Stop(each.moment(), each.kind().words(), () -> clip.forget(each)));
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
