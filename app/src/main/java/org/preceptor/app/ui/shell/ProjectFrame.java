package org.preceptor.app.ui.shell;

import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.benchmark.BenchmarkScreen;
import org.preceptor.app.ui.benchmark.QueueBar;
import org.preceptor.app.ui.cases.CaseHeading;
import org.preceptor.app.ui.cases.MissingVideoBanner;
import org.preceptor.app.ui.cases.batch.BatchSheet;
import org.preceptor.app.ui.cases.trainees.TraineesScreen;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.desk.VideoIntake;
import org.preceptor.app.ui.exchange.ExchangeMenu;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.FileDrop;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.models.ModelsScreen;
import org.preceptor.app.ui.models.analyse.AnalyseButton;
import org.preceptor.app.ui.models.analyse.AnalyseViewModel;
import org.preceptor.app.ui.project.definitions.SetupScreen;
import org.preceptor.app.ui.project.upkeep.Safeguards;
import org.preceptor.app.ui.review.ReviewScreen;
import org.preceptor.app.ui.shell.menu.Menus;
import org.preceptor.app.ui.shell.menu.ShortcutSheet;
import org.preceptor.app.ui.shell.rater.RaterButton;
import org.preceptor.app.ui.shell.status.StatusBar;
import org.preceptor.app.ui.teach.TeachScreen;
import org.preceptor.app.ui.train.TrainScreen;

/** An open project: one of its screens, under the header. */
final class ProjectFrame {
  private final BorderPane frame = new BorderPane();
  private final SheetLayer sheets = new SheetLayer(frame);
  private final ShortcutSheet shortcuts = new ShortcutSheet(sheets);
  private final Desk desk;
  private final ShellViewModel shell;
  private final Runnable switchTheme;
  private final Screens screens;
  private final AnalyseViewModel analyse;
  private final TrainScreen train;
  private final CaseHeading heading;
  private final MissingVideoBanner missing;
  private final QueueBar queue;
  private final ExchangeMenu exchange;
  private final Safeguards safeguards;

  ProjectFrame(Desk desk, ShellViewModel shell, Runnable switchTheme) {
    this.desk = desk;
    this.shell = shell;
    this.switchTheme = switchTheme;
    screens = new Screens(desk.blindMode().worn(), this::make);
    analyse = new AnalyseViewModel(desk);
    // Made at once, as it looks for runs that were interrupted.
    train =
        new TrainScreen(desk, sheets, analyse.consent(), go(Screen.TRAINING), go(Screen.REVIEW));
    heading = new CaseHeading(desk, sheets);
    missing = new MissingVideoBanner(desk);
    queue = new QueueBar(desk, sheets);
    exchange = new ExchangeMenu(desk, sheets);
    safeguards = new Safeguards(desk, sheets, shell::restore);
    VideoIntake intake = new VideoIntake(desk);
    desk.provide(NextStep.ADD_VIDEOS, intake::choose);
    desk.provide(NextStep.ANALYSE, analyse::analyseOpenCase);
    desk.provide(NextStep.REVIEW, go(Screen.REVIEW));
    desk.provide(NextStep.TRAIN, go(Screen.TRAINING));
    desk.provide(NextStep.CONFLICTS, this::showConflicts);

    screens.show(Screen.REVIEW);
    frame.setCenter(screens);
    frame.setTop(
        new VBox(
            header(),
            safeguards.banner(),
            Parts.shownWhen(desk.blindMode().worn().not(), new VBox(train.banner())),
            whileReviewing(new VBox(missing))));
    // After the question of who is working, which must be answered before anything is added.
    sheets.add(BatchSheet.of(desk, analyse::analyse));
    frame.setBottom(new VBox(new StatusBar(desk)));
    Parts.shownWhen(desk.fullScreen().not(), frame.getTop());
    Parts.shownWhen(desk.fullScreen().not(), frame.getBottom());
    frame.addEventFilter(ActionEvent.ACTION, this::takeFocusFromClickedButton);
    FileDrop.acceptOn(frame, intake::add);
    // Keys reach the frame only while the focus is inside it.
    Platform.runLater(frame::requestFocus);
  }

  Node view() {
    return sheets;
  }

  /** The places stay in the middle for as long as what is on either side of them fits. */
  private Node header() {
    Menus menus = new Menus(frame, screens.keys());
    heading.addMenu(menus.ofCase());
    Label project = Parts.label(String.valueOf(desk.project().folder().getFileName()), "strong");
    project.setTooltip(new Tooltip(desk.project().folder().toString()));
    HBox left =
        Parts.row(
            "tight",
            menus.ofProject(),
            whileReviewing(heading),
            Parts.shownWhen(screens.showing(Screen.REVIEW).map(is -> !is), project));
    HBox right =
        Parts.row(
            "tight",
            screens.sections(),
            Parts.spring(),
            whileReviewing(Parts.row("tools", queue, AnalyseButton.of(analyse, sheets))),
            RaterButton.of(desk, sheets),
            menus.ofHelp());
    Fields.growing(right).setMinWidth(Region.USE_COMPUTED_SIZE);
    Region places = screens.places();
    left.setMinWidth(0);
    left.prefWidthProperty().bind(frame.widthProperty().subtract(places.widthProperty()).divide(2));
    return Parts.row("app-header", left, places, right);
  }

  private Node make(Screen screen, Keys keys) {
    Node view =
        switch (screen) {
          case REVIEW -> review(keys);
          case TRAINEES -> new TraineesScreen(desk, go(Screen.REVIEW));
          case TEACH -> new TeachScreen(desk, keys, sheets);
          case BENCHMARK -> new BenchmarkScreen(desk, sheets, go(Screen.REVIEW));
          case TRAINING -> train;
          case MODELS -> new ModelsScreen(desk, sheets);
          case SETUP -> new SetupScreen(desk, keys, sheets);
        };
    offerEverywhere(keys);
    return view;
  }

  private Node review(Keys keys) {
    heading.offerOn(keys);
    queue.offerOn(keys);
    return new ReviewScreen(desk, keys, heading, sheets);
  }

  private void offerEverywhere(Keys keys) {
    Keys sighted = desk.unlessBlind(keys);
    VideoIntake intake = new VideoIntake(desk);
    sighted.add(MenuTopic.VIDEOS, "Add videos…", intake::choose, "Shortcut+O");
    sighted.add(
        MenuTopic.VIDEOS, "Add a folder of videos…", intake::chooseFolder, "Shortcut+Shift+O");
    missing.offerOn(keys);
    exchange.offerOn(sighted);
    sighted.add(MenuTopic.PROJECT, "Set up procedures and rubrics", go(Screen.SETUP));
    safeguards.offerOn(sighted);
    screens.offerOn(sighted);
    keys.add(MenuTopic.WINDOW, "Switch between dark and light", switchTheme);
    keys.add(MenuTopic.WINDOW, "Close the project", shell::closeProject, "Shortcut+W");
    shortcuts.offerOn(keys);
    keys.add(MenuTopic.HELP, CopyDiagnostics.TITLE, new CopyDiagnostics(desk.services()));
  }

  private void showConflicts() {
    if (screens.show(Screen.BENCHMARK) instanceof BenchmarkScreen benchmark) {
      benchmark.showConflicts();
    }
  }

  private Runnable go(Screen screen) {
    return () -> screens.show(screen);
  }

  private Node whileReviewing(Node node) {
    return Parts.shownWhen(screens.showing(Screen.REVIEW), node);
  }

  /**
   * Many buttons disable or hide themselves, and JavaFX then passes the focus to the next control.
   * If that were a text box, it would swallow the player's keys.
   */
  private void takeFocusFromClickedButton(ActionEvent event) {
    if (event.getTarget() instanceof ButtonBase button && !button.isFocusVisible()) {
      frame.requestFocus();
    }
  }
}
