package org.preceptor.app.ui.project.start;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.FileDrop;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.project.start.StartViewModel.Proposal;
import org.preceptor.app.ui.project.upkeep.BackupsSheet;
import org.preceptor.app.ui.shell.status.JobView;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;

/** Three ways to begin, above the recent projects. */
public final class StartScreen {
  private final StartViewModel model;

  private StartScreen(StartViewModel model) {
    this.model = model;
  }

  /** {@code sample} is where the sample project is made, if it is asked for. */
  public static Node of(Services services, JobSlot sample, Node tools, Consumer<Opening> onOpened) {
    StartScreen screen = new StartScreen(new StartViewModel(services, sample, onOpened));
    BorderPane frame =
        new BorderPane(
            Parts.column(
                "start",
                Parts.brand(),
                Parts.paragraph(
                    "Review surgical video, mark its phases and assess it. Everything stays on"
                        + " this computer.",
                    "tagline"),
                screen.ways(),
                Parts.row("start-job", new JobView(sample), Parts.spring(), screen.packageLink()),
                screen.recent()));
    frame.setTop(Parts.row("start-header", Parts.spring(), tools));
    FileDrop.acceptOn(frame, screen.model::drop);
    SheetLayer layer = new SheetLayer(frame);
    layer.add(screen.newProject());
    layer.add(BackupsSheet.of(screen.model.backups()));
    return layer;
  }

  private Node ways() {
    HBox ways =
        Parts.row(
            "ways",
            way(
                "sample",
                Feather.PLAY_CIRCLE,
                "Open the sample",
                "Synthetic training drills, analysed here and now.",
                model::openSample),
            way(
                "new-project",
                Feather.FILM,
                "Start with your videos",
                "Choose recordings, or drop them on this window.",
                model::chooseVideos),
            way(
                "open-project",
                Feather.FOLDER,
                "Open a project",
                "Carry on with a folder of earlier work.",
                model::chooseProject));
    ways.disableProperty().bind(model.busy());
    return ways;
  }

  private static Node way(String id, Feather icon, String title, String detail, Runnable action) {
    Button button = Parts.withId(id, Parts.button("", action, "way"));
    button.setGraphic(
        Parts.column(
            "words",
            new FontIcon(icon),
            Parts.label(title, "heading"),
            Parts.paragraph(detail, "muted")));
    button.setAccessibleText(title);
    return button;
  }

  private Node packageLink() {
    Button button =
        Parts.button(
            Feather.PACKAGE,
            "Were you sent cases to rate? Open the package…",
            model::choosePackage,
            Styles.FLAT);
    return Parts.shownWhen(model.busy().map(busy -> !busy), button);
  }

  private Node recent() {
    VBox list = Parts.column("recent");
    list.disableProperty().bind(model.busy());
    model.recent().subscribe(folders -> fill(list, folders));
    return list;
  }

  private void fill(VBox list, List<Path> folders) {
    list.getChildren().clear();
    if (!folders.isEmpty()) {
      list.getChildren().add(Parts.label("Recent projects", "eyebrow"));
      folders.forEach(folder -> list.getChildren().add(recentProject(folder)));
    }
  }

  private Node recentProject(Path folder) {
    Button button = Parts.button("", () -> model.open(folder), Styles.FLAT, "recent-project");
    button.setGraphic(
        Parts.row(
            "words",
            new FontIcon(Feather.FOLDER),
            Parts.label(String.valueOf(folder.getFileName())),
            Parts.label(String.valueOf(folder.getParent()), "hint")));
    button.setAccessibleText(folder.toString());
    return button;
  }

  /** The one question between a drop and a playing video. */
  private Sheet newProject() {
    Runnable start = () -> model.create(true);
    Button create = Parts.mainButton("create", "Start reviewing", start);
    TextField name = Parts.withId("rater-name", Fields.text("Your name", model.name));
    name.setOnAction(event -> start.run());
    return new SheetCard("A new project")
        .add(
            Parts.shownWhen(
                model.asksName(),
                Fields.captioned("Your name, which your work is kept under", name)))
        .add(Parts.note(model.problem(), Styles.DANGER))
        .add(
            Parts.row(
                "usual",
                choice("Procedure", model.procedures, Procedure::name, model.procedure),
                choice("Rubric", model.rubrics, Rubric::name, model.rubric)))
        .add(
            Fields.captioned(
                "Where it is kept, with a copy of any video from a stick or card",
                Parts.row(
                    "callout",
                    Parts.paragraph(
                        Optionals.text(model.proposal(), each -> each.folder().toString())),
                    Parts.spring(),
                    Parts.withId(
                        "change-folder",
                        Parts.button("Change…", model::chooseFolder, Styles.SMALL)))))
        .add(
            Parts.shownWhen(
                model.proposal().map(now -> now.filter(Proposal::unsafe).isPresent()),
                Parts.paragraph(
                    "This folder is synced or on a network, so patients' video would leave this"
                        + " computer and the project could be damaged. Change it to one on this"
                        + " computer's own disk.",
                    "callout",
                    "caution")))
        .answers(
            Parts.button("Check the list first…", () -> model.create(false), Styles.FLAT),
            Parts.spring(),
            Parts.button("Cancel", model::dismiss),
            create)
        .openWhile(
            model.proposal().map(Optional::isPresent),
            Parts.firstShown(name, create),
            model::dismiss);
  }

  private static <T> Node choice(
      String name, ObservableList<T> items, Function<T, String> words, ObjectProperty<T> value) {
    return Fields.growing(Fields.captioned(name, Fields.choice(name, items, words, value)));
  }
}
