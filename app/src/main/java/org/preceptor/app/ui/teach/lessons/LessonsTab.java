package org.preceptor.app.ui.teach.lessons;

import static org.preceptor.app.ui.kit.MenuTopic.PLAYBACK;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.DrawingBar;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.teach.compare.SideBySide;
import org.preceptor.app.ui.teach.present.LessonShow;
import org.preceptor.app.ui.teach.present.PresenterWindows;
import org.preceptor.app.ui.teach.present.ShowWithControls;
import org.preceptor.app.ui.teach.share.ScreeningViewModel;
import org.preceptor.app.ui.teach.share.ShareViewModel;
import org.preceptor.app.ui.teach.stage.DrawingTools;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.app.ui.teach.stage.StageView;
import org.preceptor.app.ui.teach.stage.TeachTab;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonSlide;

/**
 * A lesson's clips on the left, the selected one as the audience will see it, and its details on
 * the right.
 */
public final class LessonsTab extends TeachTab {
  private static final double LIST_WIDTH = 310;
  private static final double DETAILS_WIDTH = 290;

  private final BooleanProperty deleting = new SimpleBooleanProperty();
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final Node view;
  private final Desk desk;
  private final PresenterWindows windows;
  private final LessonsViewModel model;
  private final ClipViewModel clip;
  private final SearchViewModel search;

  public LessonsTab(
      Desk desk, Keys keys, SheetLayer sheets, PresenterWindows windows, ShareViewModel share) {
    super("Lessons");
    this.desk = desk;
    this.windows = windows;
    model = new LessonsViewModel(desk);
    clip = new ClipViewModel(desk, model);
    search = new SearchViewModel(desk, model::add);
    sheets.add(SearchSheet.of(search));
    sheets.add(QuestionSheet.of(clip));
    sheets.add(deletion());
    model.history().offerOn(keys.when(onShow), MenuTopic.VIEW);
    keys.add(MenuTopic.VIEW, "Present the lesson", this::present, "Shift+F5");
    keys.explain(PLAYBACK, "Presenting: next, and back", "Page Down", "Page Up");
    keys.explain(PLAYBACK, "Presenting: black screen", "B");
    keys.explain(PLAYBACK, "Presenting: quiz, ask which phase, ask what is next", "Q", "W", "N");
    keys.explain(PLAYBACK, "Presenting: side by side, and back", "C");
    keys.explain(PLAYBACK, "Presenting: zoom, loop, keep the drawings", "Z", "L", "K");
    keys.explain(PLAYBACK, "Presenting: end", "Esc twice");

    ObservableValue<Boolean> hasClip = model.item().map(Optional::isPresent);
    BorderPane preview =
        StageControls.around(
            new DrawingTools(
                Parts.withId("preview", new StageView(clip.player().projector(), clip.scenery)),
                clip.drawing()),
            clip.player().trouble(),
            Parts.shownWhen(
                model.is(LessonSlide.class).map(is -> !is),
                StageControls.transport(clip.player().projector())),
            Parts.shownWhen(model.is(Clip.class), DrawingBar.of(clip.drawing())));
    BorderPane editor =
        new BorderPane(
            Parts.either(
                hasClip,
                preview,
                advice(
                    "This lesson has no clips yet",
                    "Search the cases for a phase, a score or a comment.",
                    Parts.button("Add clips…", search::open, Styles.ACCENT))));
    editor.setLeft(
        Fields.wide(
            LIST_WIDTH,
            new LessonPane(
                model,
                this::create,
                () -> deleting.set(true),
                search::open,
                fromReview(),
                actions(share, hasClip))));
    editor.setRight(
        Parts.shownWhen(hasClip, Fields.wide(DETAILS_WIDTH, new ClipPane(model, clip, share))));
    ObservableValue<Boolean> hasLesson = model.open().map(Optional::isPresent);
    view =
        Parts.either(
            hasLesson,
            editor,
            advice(
                "Build a lesson",
                "A lesson is a list of clips from any of your cases, to present or to share.",
                Parts.mainButton("new-lesson", "New lesson", this::create)));
    setContent(view);
  }

  @Override
  public void shown() {
    onShow.set(true);
    clip.setOnShow(true);
    model.reload();
  }

  @Override
  public void hidden() {
    model.saveTyping();
    onShow.set(false);
    clip.setOnShow(false);
  }

  @Override
  public Optional<Projector> projector() {
    return Optional.of(clip.player().projector());
  }

  private void create() {
    model.create(search::open);
  }

  private void present() {
    model.saveTyping();
    model
        .open()
        .getValue()
        .filter(lesson -> !lesson.items().isEmpty())
        .ifPresent(
            lesson -> {
              clip.player().projector().pause();
              // What is drawn meanwhile may be kept, and is to be seen here afterwards.
              ScreeningViewModel.before(
                  desk,
                  lesson.clips().stream().map(Clip::subject).toList(),
                  () -> SideBySide.prepare(desk, pairs -> present(lesson, pairs)));
            });
  }

  private void present(Lesson lesson, SideBySide pairs) {
    LessonShow show = new LessonShow(desk, lesson);
    ShowWithControls.Detour compare =
        new ShowWithControls.Detour(
            "Side by side", () -> pairs.open(show.clipsFromHere(), windows::interrupt));
    windows.present(
        ShowWithControls.of(
            show, Optional.of(compare).filter(any -> pairs.hasPair(lesson.clips()))),
        view,
        () -> model.select(model.selected().getValue()));
  }

  private Node actions(ShareViewModel share, ObservableValue<Boolean> hasClip) {
    HBox row =
        Parts.row(
            "actions",
            Parts.withId(
                "present",
                Fields.growing(
                    Parts.button(Feather.MONITOR, "Present", this::present, Styles.ACCENT))),
            Parts.button(
                Feather.SHARE,
                "Export…",
                () -> {
                  model.saveTyping();
                  model.open().getValue().ifPresent(share::offer);
                }));
    row.disableProperty().bind(hasClip.map(is -> !is));
    return row;
  }

  private Node fromReview() {
    ObservableValue<Optional<Clip>> selection =
        desk.openCase()
            .selection()
            .map(
                range ->
                    range.flatMap(
                        chosen ->
                            desk.openCase()
                                .subject()
                                .getValue()
                                .filter(Case::hasVideo)
                                .map(subject -> Clip.of(subject.id(), chosen, ""))));
    Button add =
        Parts.button(Feather.PLUS, "", () -> model.add(selection.getValue().stream().toList()));
    add.textProperty()
        .bind(Optionals.text(selection, each -> "Add " + each.range().clock() + " from Review"));
    return Parts.shownWhen(selection.map(Optional::isPresent), add);
  }

  private Sheet deletion() {
    Button keep = Parts.button("Keep it", () -> deleting.set(false));
    Region card =
        Parts.column(
            "question",
            Parts.paragraph(
                model.open().map(now -> "Delete \"" + now.map(Lesson::title).orElse("") + "\"?"),
                "title"),
            Parts.paragraph(
                "Its list of clips, with their notes and questions, goes. The cases and what is"
                    + " drawn on them stay."),
            Parts.row(
                "answers",
                keep,
                Parts.button(
                    "Delete",
                    () -> {
                      deleting.set(false);
                      model.delete();
                    },
                    Styles.DANGER)));
    return new Sheet(deleting, card, keep, keep::fire);
  }

  private static Node advice(String title, String nextStep, Node action) {
    return new Placeholder(Feather.BOOK_OPEN, title, nextStep, action);
  }
}
