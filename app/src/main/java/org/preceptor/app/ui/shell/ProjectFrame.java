package org.preceptor.app.ui.shell;

import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.benchmark.BenchmarkScreen;
import org.preceptor.app.ui.cases.CaseHeading;
import org.preceptor.app.ui.cases.MissingVideoBanner;
import org.preceptor.app.ui.cases.batch.BatchSheet;
import org.preceptor.app.ui.cases.trainees.TraineesScreen;
import org.preceptor.app.ui.desk.Desk;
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
import org.preceptor.store.api.Backup;

/** An open project: one of its screens, between the header and the status bar. */
final class ProjectFrame {

  private final BorderPane frame = new BorderPane();
  private final SheetLayer sheets = new SheetLayer(frame);

  private final ShortcutSheet shortcuts = new ShortcutSheet(sheets);

  ProjectFrame(Desk desk, Button themeButton, Runnable closeProject, Consumer<Backup> restore) {
    BooleanExpression blind = desk.blindMode().worn();
    Screens screens = new Screens(blind);
    Runnable review = screens::showFirst;

    AnalyseViewModel analyse = new AnalyseViewModel(desk);
    // Made at once, as it looks for runs that were interrupted.
    TrainScreen train =
        new TrainScreen(desk, sheets, analyse.consent(), () -> screens.show("Train"), review);
    CaseHeading heading = new CaseHeading(desk, sheets);
    MissingVideoBanner missing = new MissingVideoBanner(desk);
    List<Screen> all =
        List.of(
            new Screen(
                "Review",
                own -> {
                  heading.offerOn(desk.unlessBlind(own));
                  missing.offerOn(own);
                  return new ReviewScreen(desk, own);
                },
                true),
            new Screen("Train", own -> train),
            new Screen("Models", own -> new ModelsScreen(desk, own, sheets)),
            new Screen("Teach", own -> new TeachScreen(desk, own, sheets)),
            new Screen("Trainees", own -> new TraineesScreen(desk, review)),
            new Screen("Benchmark", own -> new BenchmarkScreen(desk, own, sheets, review), true),
            new Screen("Setup", own -> new SetupScreen(desk, own, sheets)));
    ObservableValue<Boolean> reviewing = screens.title().map("Review"::equals);
    VideoIntake intake = new VideoIntake(desk);
    ExchangeMenu exchange = new ExchangeMenu(desk, sheets);
    Safeguards safeguards = new Safeguards(desk, sheets, restore);
    ButtonBase analyseButton = AnalyseButton.of(analyse, sheets);
    ButtonBase raterButton = RaterButton.of(desk, sheets);
    Consumer<Keys> everywhere =
        own -> {
          Keys unlessBlind = desk.unlessBlind(own);
          unlessBlind.add(MenuTopic.PROJECT, "Add videos…", intake::choose, "Shortcut+O");
          unlessBlind.add(
              MenuTopic.PROJECT,
              "Add a folder of videos…",
              intake::chooseFolder,
              "Shortcut+Shift+O");
          exchange.offerOn(unlessBlind);
          safeguards.offerOn(unlessBlind);
          screens.offerOn(own);
          unlessBlind.add(MenuTopic.MODELS, "Analyse this case", analyseButton::fire);
          own.add(MenuTopic.PROJECT, "Change who is working…", raterButton::fire);
          own.add(MenuTopic.PROJECT, "Close the project", closeProject, "Shortcut+W");
          own.add(MenuTopic.VIEW, "Switch between dark and light", themeButton::fire);
          shortcuts.offerOn(own);
          own.add(MenuTopic.HELP, CopyDiagnostics.TITLE, new CopyDiagnostics(desk.services()));
        };
    screens.start(all, everywhere);
    frame.setCenter(screens);
    // The case's heading gives way to the buttons on both sides of it.
    HBox middle =
        Fields.growing(Parts.row("open-case", Parts.shownWhen(reviewing, Fields.growing(heading))));
    HBox header =
        Parts.row(
            "app-header",
            Parts.brand(),
            screens.tabs(),
            middle,
            Parts.shownWhen(blind.not(), analyseButton),
            raterButton,
            themeButton,
            Parts.withId(
                "close", Parts.iconButton(Feather.LOG_OUT, "Close project", closeProject)));
    frame.setTop(
        new VBox(
            new Menus(frame, screens.keys()),
            header,
            safeguards.banner(),
            Parts.shownWhen(blind.not(), new VBox(train.banner())),
            Parts.shownWhen(reviewing, new VBox(missing))));
    // After the question of who is working, which must be answered before anything is added.
    sheets.add(BatchSheet.of(desk, analyse::analyse));
    frame.setBottom(new StatusBar(desk));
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
