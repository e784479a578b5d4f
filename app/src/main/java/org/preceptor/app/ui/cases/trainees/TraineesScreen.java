package org.preceptor.app.ui.cases.trainees;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.SideList;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.workflow.cases.trainees.Series;
import org.preceptor.app.workflow.cases.trainees.Trainee;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.Plural;

/**
 * The trainees on the left, and one's page on the right. It is read afresh whenever it is shown.
 */
public final class TraineesScreen extends BorderPane {
  private final ScrollPane scroll = Parts.scrolling(new Region());
  private final TraineesViewModel model;
  private final Desk desk;
  private final Runnable showReview;

  public TraineesScreen(Desk desk, Runnable showReview) {
    this.desk = desk;
    this.showReview = showReview;
    model = new TraineesViewModel(desk);
    Theme.style(getClass(), "trainees.css", this);
    Parts.whenShown(this, model::reload);
    desk.cases()
        .readings()
        .subscribe(
            (was, now) -> {
              if (isVisible()) {
                model.reload();
              }
            });
    model.page().subscribe((was, now) -> draw());
    Theme.follow(desk.services().theme(), this, this::draw);

    ObservableValue<Boolean> any = model.page().map(Optional::isPresent);
    Placeholder none =
        new Placeholder(
            Feather.USERS,
            model.advice(),
            Parts.shownWhen(
                model.advice().map(TraineesViewModel.NOBODY::equals),
                desk.offer(NextStep.NAME_TRAINEES).button(Styles.ACCENT)),
            Parts.shownWhen(
                model.advice().map(TraineesViewModel.NO_CASES::equals),
                desk.offer(NextStep.ADD_VIDEOS).button(Styles.ACCENT)));
    setLeft(Parts.shownWhen(any, list()));
    setCenter(Parts.either(any, new VBox(heading(), scroll), none));
    setMinSize(0, 0);
  }

  private Node list() {
    SideList<Trainee> list =
        new SideList<>(
            "Trainees",
            model.trainees,
            Trainee::name,
            each -> Plural.of(each.cases().size(), "case"));
    list.onChosen(
        now -> {
          if (!model.chosen().getValue().equals(Optional.of(now))) {
            model.choose(now);
          }
        });
    model.chosen().subscribe((was, now) -> now.ifPresent(list.getSelectionModel()::select));
    return Fields.wide(220, list);
  }

  private Node heading() {
    ComboBox<Series> kinds =
        Fields.choice("Procedure and rubric", model.kinds, Series::title, model.series);
    CheckBox sameYear = Fields.tick("Same-year cohort", model.sameYear);
    sameYear.setTooltip(new Tooltip("Compare only with cases from the same training year"));
    CheckBox unsigned = Fields.tick("Include unsigned", model.unsigned);
    MenuButton export =
        new MenuButton(
            "Export",
            null,
            Parts.item("Picture…", () -> model.export(".png", ".svg")),
            Parts.item("Spreadsheet…", () -> model.export(".xlsx", ".csv")));
    Parts.shownWhen(
        model.page().map(page -> page.flatMap(TraineesViewModel.Page::progress).isPresent()),
        export);
    Stream.of(sameYear, unsigned, export).forEach(each -> each.setMinWidth(USE_PREF_SIZE));
    Parts.shownWhen(
        model.series.map(each -> each.trainingYear().isPresent()).orElse(false), sameYear);
    // Where room is short, the choice of series gives way before the name does.
    kinds.setPrefWidth(200);
    kinds.setMaxWidth(440);
    HBox.setHgrow(kinds, Priority.ALWAYS);
    Region gap = new Region();
    HBox.setHgrow(gap, Priority.SOMETIMES);
    return Parts.row(
        "trainee-heading",
        Parts.label(Optionals.text(model.chosen(), Trainee::name), "title"),
        kinds,
        gap,
        unsigned,
        sameYear,
        export);
  }

  private void draw() {
    Palette palette = desk.services().theme().getValue().palette();
    model
        .page()
        .getValue()
        .ifPresent(page -> scroll.setContent(new TraineePage(page, palette, this::open)));
  }

  private void open(Case subject) {
    if (model.open(subject)) {
      showReview.run();
    }
  }
}
