package org.preceptor.app.ui.teach;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.preceptor.app.workflow.teach.redact.Classroom.CALOT;
import static org.preceptor.app.workflow.teach.redact.Classroom.CLIPPING;
import static org.preceptor.app.workflow.teach.redact.Classroom.DISSECTION;
import static org.preceptor.app.workflow.teach.redact.Classroom.PREPARATION;
import static org.preceptor.app.workflow.teach.redact.Classroom.phase;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TabPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.ScriptedFiles;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.teach.stage.StageView;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.InAClassroom;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** An educator's hour, with a laptop and a projector. What is on show is read from the pixels. */
class TeachingJourneyTest extends InAClassroom {
  private static final int PATIENCE_SECONDS = 20;
  private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1366, 768);
  private static final Rectangle2D PROJECTOR = new Rectangle2D(1366, 0, 1024, 768);

  private final ObjectProperty<List<Rectangle2D>> screens =
      new SimpleObjectProperty<>(List.of(LAPTOP, PROJECTOR));
  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private final Notices notices = new Notices();
  private final FxRobot robot = new FxRobot();
  private Stage stage;
  private Desk desk;

  @Test
  void aLessonIsBuiltFromASearchPresentedWithAQuizAndTwoCasesAreCompared() throws Exception {
    Case expert =
        room.add(
            "expert-Plantedname",
            75,
            phase(PREPARATION, 0, 0.8),
            phase(CALOT, 0.8, 1.6),
            phase(CLIPPING, 1.6, 2.4),
            phase(DISSECTION, 2.4, 3));
    room.project.store().cases().save(expert.withTrainee("Plantedname"), Classroom.RATER);
    room.rate(expert, 5);
    room.rate(
        room.add(
            "good",
            50,
            phase(PREPARATION, 0, 0.4),
            phase(CLIPPING, 0.4, 1.6),
            phase(DISSECTION, 1.6, 2)),
        4);
    room.rate(room.add("novice", 25, phase(CLIPPING, 0, 1)), 2);
    launch();

    buildLesson();
    presentWithAQuiz();
    compare();
    stackTheCohort();
    assertThat(notices.shown()).isEmpty();
  }

  private void buildLesson() throws Exception {
    press("#new-lesson");
    await(() -> robot.lookup("Add 8 clips").tryQuery().isPresent());
    choose("#search-phase", "Clipping and cutting");
    choose("#search-scored", "4 or more");
    robot.interact(() -> robot.lookup("#found").queryListView().getSelectionModel().select(0));
    await(() -> frames("#found-preview").stream().anyMatch(frame -> frame >= 40 && frame < 60));
    press("Add 2 clips");
    type("#clip-title", "Plantedname clips");
    type("#clip-notes", "Ask about the duct.");

    await(() -> frames("#preview").equals(List.of(40)));
    press("Arrow");
    robot.drag(robot.point("#preview").query()).dropBy(60, -40);
    press("Text");
    robot.clickOn("#preview").write("Duct").push(KeyCode.ENTER);
    press("Text");
    press("#present");
    await(() -> robot.lookup("#audience").tryQuery().isPresent());

    await(() -> words("#audience").equals(List.of("New lesson")));
    Lesson stored = room.project.store().teaching().lessons().get(0);
    assertThat(stored.clips())
        .extracting(Clip::range)
        .containsExactly(TimeRange.ofSeconds(1.6, 2.4), TimeRange.ofSeconds(0.4, 1.6));
    assertThat(
            room.project.store().teaching().sketchbook(stored.clips().get(0).subject()).strokes())
        .extracting(Stroke::tool, Stroke::moment)
        .containsExactly(
            tuple(Stroke.Tool.ARROW, Time.ofSeconds(1.6)),
            tuple(Stroke.Tool.TEXT, Time.ofSeconds(1.6)));
  }

  private void presentWithAQuiz() throws Exception {
    // It waits on the first frame, which has been drawn on.
    key(KeyCode.PAGE_DOWN);
    await(() -> frames("#audience").equals(List.of(40)));
    assertThat(words("#audience"))
        .contains("Trainee A clips", "Case A", "Clipping and cutting")
        .noneMatch(text -> text.contains("Plantedname"));
    assertThat(robot.lookup("#speaker-notes").queryLabeled().getText())
        .isEqualTo("Ask about the duct.");
    assertThat(robot.lookup("#next-clip").queryLabeled().getText()).startsWith("2 of 2");

    key(KeyCode.Z);
    assertThat(slideIn("#audience").getLocalToParentTransform().getMxx()).isEqualTo(2);
    key(KeyCode.Q);
    assertThat(words("#audience")).as("only what is drawn").containsOnly("Duct");
    key(KeyCode.PAGE_DOWN);
    await(
        () ->
            words("#audience").contains("What comes next?")
                && frames("#audience").equals(List.of(59)));
    assertThat(slideIn("#audience").getTransforms()).as("the zoom, at a question").isEmpty();
    key(KeyCode.PAGE_DOWN);
    assertThat(String.join(" ", words("#audience")))
        .contains("Gallbladder dissection", "a hook separates it from the liver bed");

    robot.interact(() -> screens.set(List.of(LAPTOP)));
    assertThat(robot.lookup("#presenter").tryQuery())
        .as("notes, with the projector unplugged")
        .isEmpty();
    key(KeyCode.PAGE_DOWN);
    await(() -> frames("#audience").equals(List.of(39)));
    key(KeyCode.W);
    key(KeyCode.PAGE_DOWN);
    assertThat(words("#audience")).contains("Clipping and cutting");
    goSideBySideAndBack();
    robot.interact(() -> screens.set(List.of(LAPTOP, PROJECTOR)));
    assertThat(robot.lookup("#presenter").tryQuery()).isPresent();
    robot.interact(() -> screens.set(List.of(LAPTOP, new Rectangle2D(1366, 0, 800, 600))));
    await(() -> frames("#audience").equals(List.of(39)));

    key(KeyCode.B);
    assertThat(frames("#audience")).isEmpty();
    key(KeyCode.ESCAPE);
    key(KeyCode.ESCAPE);
    assertThat(Window.getWindows()).containsExactly(stage);
  }

  /** The one window that covers the names stays up throughout. */
  private void goSideBySideAndBack() throws Exception {
    List<Window> covering = List.copyOf(Window.getWindows());
    key(KeyCode.C);
    // Both are at the start of clipping, with the case that was on show on the left.
    await(() -> frames("#audience").equals(List.of(10, 40)));
    assertThat(words("#audience"))
        .contains("Case A", "Case B")
        .noneMatch(text -> text.contains("Plantedname"));
    key(KeyCode.C);
    await(() -> frames("#audience").equals(List.of(39)));
    assertThat(Window.getWindows()).isEqualTo(covering);
  }

  private void compare() throws Exception {
    robot.interact(
        () -> robot.lookup("#teach").queryAs(TabPane.class).getSelectionModel().select(1));
    await(() -> frames("#comparison").equals(List.of(0, 0)));
    Set<List<Integer>> seen = new LinkedHashSet<>();
    Set<String> said = new HashSet<>();
    robot.interact(
        () ->
            stage
                .getScene()
                .addPostLayoutPulseListener(
                    () -> {
                      seen.add(frames("#comparison"));
                      said.addAll(words("#comparison"));
                    }));
    robot.interact(
        () ->
            robot
                .from(robot.lookup("#comparison").query().getParent())
                .lookup(".button-icon")
                .nth(1)
                .queryButton()
                .fire());
    await(() -> seen.contains(List.of(74, 49)));

    // Clipping starts at frames 40 and 10, and dissection at 60 and 40. The right has no Calot's
    // triangle.
    robot.interact(
        () -> {
          assertThat(seen)
              .allMatch(
                  pair ->
                      (pair.get(0) >= 40) == (pair.get(1) >= 10)
                          && (pair.get(0) >= 60) == (pair.get(1) >= 40));
          assertThat(seen)
              .filteredOn(pair -> pair.get(0) >= 20 && pair.get(0) < 40)
              .isNotEmpty()
              .allMatch(pair -> pair.get(1) == 9);
          assertThat(seen).anyMatch(pair -> pair.get(0) >= 40 && pair.get(0) < 60);
          assertThat(said).contains("No such phase in this case", "Only in Case A");
        });
  }

  private void stackTheCohort() throws Exception {
    robot.interact(
        () -> robot.lookup("#teach").queryAs(TabPane.class).getSelectionModel().select(2));
    await(() -> robot.lookup("Export 3 timelines…").tryQuery().isPresent());
    // The longest case is clipping for its third quarter, and its ribbon fills the first row.
    await(
        () -> {
          Image rows = robot.lookup("#cohort").query().snapshot(null, null);
          Color drawn = rows.getPixelReader().getColor((int) (0.75 * rows.getWidth()), 15);
          return drawn.getSaturation() > 0.9 && drawn.getGreen() > 0.5;
        });
  }

  private void launch() throws Exception {
    Background background = new Background(worker, Platform::runLater, notices);
    Services services =
        new Services(
            new Home(folder.resolve("home")),
            background,
            background,
            notices,
            new ScriptedFiles(),
            new SimpleObjectProperty<>(Theme.DARK),
            Map.of());
    FxToolkit.registerPrimaryStage();
    stage = FxToolkit.registerStage(Stage::new);
    robot.interact(
        () -> {
          desk = new Desk(Project.open(room.project.folder()), Classroom.RATER, services);
          desk.showCase(Optional.empty());
          BorderPane frame = new BorderPane();
          SheetLayer sheets = new SheetLayer(frame);
          frame.setCenter(
              Parts.withId("teach", new TeachScreen(desk, new Keys(), sheets, screens)));
          stage.setScene(new Scene(sheets, LAPTOP.getWidth(), LAPTOP.getHeight()));
          Theme.DARK.applyTo(stage.getScene());
          stage.setX(0);
          stage.setY(0);
          stage.show();
        });
  }

  @AfterEach
  void quit() throws Exception {
    robot.interact(() -> desk.close(stage::close));
    await(() -> !stage.isShowing());
    worker.shutdown();
  }

  /** The numbers that the pictures of the first slide in a pane show. */
  private List<Integer> frames(String pane) {
    return slideIn(pane).getChildrenUnmodifiable().stream()
        .flatMap(
            child ->
                child instanceof ImageView view && view.isVisible()
                    ? Stream.ofNullable(view.getImage())
                    : Stream.<Image>empty())
        .map(TeachingJourneyTest::numberIn)
        .toList();
  }

  private List<String> words(String pane) {
    return slideIn(pane).slide().shapes().stream()
        .flatMap(
            shape ->
                shape instanceof Shape.Text text ? Stream.of(text.text()) : Stream.<String>empty())
        .toList();
  }

  private StageView slideIn(String pane) {
    return (StageView) robot.lookup(pane).query().lookup(".slide");
  }

  private static int numberIn(Image image) {
    return IntStream.range(0, 8)
        .map(
            bit ->
                image
                            .getPixelReader()
                            .getColor(
                                (int) (image.getWidth() * (2 * bit + 1) / 16),
                                (int) (image.getHeight() / 4))
                            .getGreen()
                        > 0.5
                    ? 1 << bit
                    : 0)
        .sum();
  }

  private void press(String button) {
    robot.interact(() -> robot.lookup(button).queryAs(ButtonBase.class).fire());
  }

  private void type(String field, String text) {
    robot.interact(() -> robot.lookup(field).queryTextInputControl().setText(text));
  }

  private void choose(String list, String words) {
    ComboBox<Object> box = robot.lookup(list).queryComboBox();
    robot.interact(
        () ->
            box.setValue(
                box.getItems().stream()
                    .filter(item -> box.getConverter().toString(item).equals(words))
                    .findFirst()
                    .orElseThrow()));
  }

  /** As a clicker sends it: to whichever window has the keyboard. */
  private void key(KeyCode code) {
    robot.push(code);
  }

  private void await(Callable<Boolean> condition) throws Exception {
    WaitForAsyncUtils.waitFor(
        PATIENCE_SECONDS, SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
  }
}
