package org.preceptor.app.ui.cases.batch;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.FileDrop;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.kit.WindowWords;
import org.preceptor.app.workflow.cases.batch.Batch;
import org.preceptor.app.workflow.cases.batch.ProposedCase;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.text.Plural;
import org.preceptor.store.text.TypedDate;

/** The table of proposed cases, which opens over the window whenever videos are offered. */
public final class BatchSheet {
  private static final double MARGIN = 20;

  private final VBox table = new VBox();
  private final BatchViewModel model;
  private Map<List<ProposedCase.Source>, BatchRow> rows = Map.of();

  private BatchSheet(BatchViewModel model) {
    this.model = model;
    model.batch().subscribe((was, now) -> show(now));
    model.ticked.addListener(
        (InvalidationListener)
            changed -> rows.values().forEach(row -> row.showTicked(model.ticked)));
  }

  /** {@code analyse} is given the cases that the user asked to have added and analysed. */
  public static Sheet of(Desk desk, Consumer<List<Case>> analyse) {
    return new BatchSheet(new BatchViewModel(desk, analyse)).sheet(desk);
  }

  private Sheet sheet(Desk desk) {
    Button add = Parts.mainButton("add-batch", "", model::add);
    add.textProperty()
        .bind(
            model.analysing.flatMap(
                analysing ->
                    about(
                        batch ->
                            (analysing && model.canAnalyse(batch) ? "Add and analyse " : "Add ")
                                + Plural.of(batch.rows().size(), "case"),
                        "")));
    add.disableProperty()
        .bind(about(batch -> batch.rows().isEmpty() || BatchViewModel.faulty(batch) > 0, false));

    ScrollPane scroll = Parts.scrolling(table);
    scroll.setMinHeight(0);
    ObservableValue<String> notes =
        model.notes().map(all -> WindowWords.of(String.join("\n", all)));
    VBox card =
        Parts.column(
            "question",
            Parts.row(
                "batch-title",
                Parts.label("Add videos", "title"),
                Parts.label(
                    "Only the id and the procedure are needed now. The rest can be changed later.",
                    "muted")),
            tools(),
            Parts.shownWhen(
                notes.map(text -> !text.isEmpty()),
                new CappedPane(88, Parts.paragraph(notes, "callout"))),
            Parts.shownWhen(about(Batch::hasAmbiguousDates, false), dateQuestion()),
            Parts.column("batch-table", BatchRow.headings(), scroll),
            Parts.shownWhen(
                about(model::canAnalyse, false),
                Parts.column(
                    "tight",
                    Fields.tick("Analyse new videos in the background", model.analysing),
                    Parts.label("This choice is remembered.", "hint"))),
            footer(add));
    card.setId("batch");
    // Rows that are dropped in are read in the background, and would undo what is typed meanwhile.
    table.disableProperty().bind(desk.videoJob().busy());
    // Kept at the top, so that rows do not move under the pointer as messages come and go.
    StackPane.setAlignment(card, Pos.TOP_CENTER);
    StackPane.setMargin(card, new Insets(3 * MARGIN, MARGIN, MARGIN, MARGIN));
    FileDrop.acceptOn(card, model::take);
    return new Sheet(
        model.batch().map(Optional::isPresent),
        Theme.style(BatchSheet.class, "batch.css", card),
        add,
        model::escape);
  }

  private Node tools() {
    Button join = Parts.button(Feather.LINK, "Join ticked rows", model::join);
    join.disableProperty().bind(Bindings.size(model.ticked).lessThan(2));
    Button undo = Parts.button(Feather.CORNER_UP_LEFT, "Undo", model::undo);
    undo.disableProperty().bind(model.unedited());
    return Parts.row(
        "tools",
        Parts.button(Feather.FOLDER, "Fill from folder names", model::fillFromFolders),
        Parts.button(Feather.GRID, "Fill from a spreadsheet…", model::chooseSpreadsheet),
        join,
        Parts.spring(),
        undo);
  }

  private Node dateQuestion() {
    HBox row =
        Parts.row(
            "callout",
            Parts.label(
                "Some dates can be read in two ways. Is the first number the day or the month?"),
            Parts.spring(),
            Parts.button(
                "Day first",
                () -> model.edit(now -> now.withDatesRead(TypedDate.Order.DAY_FIRST)),
                Styles.SMALL),
            Parts.button(
                "Month first",
                () -> model.edit(now -> now.withDatesRead(TypedDate.Order.MONTH_FIRST)),
                Styles.SMALL));
    row.getStyleClass().add("caution");
    return row;
  }

  private Node footer(Node answers) {
    CheckBox copy = Fields.tick("", model.copy);
    copy.textProperty()
        .bind(about(batch -> "Copy the videos into the project (" + size(batch.bytes()) + ")", ""));
    ComboBox<Rubric> rubric = Fields.choice("Rubric", model.rubrics, Rubric::name, model.rubric);
    Label why =
        Parts.label(
            model
                .removable()
                .map(
                    is ->
                        is
                            ? "They are on a drive that may be unplugged."
                            : "Otherwise they are played from where they are."),
            "hint");
    return Parts.row(
        "answers",
        Parts.column("tight", copy, why),
        Parts.spring(),
        Parts.label(about(BatchSheet::faults, ""), Styles.DANGER),
        Parts.label("Score with", "muted"),
        rubric,
        Parts.button("Cancel", model::close),
        answers);
  }

  /** A row keeps its controls for as long as it keeps its files, and so keeps the focus. */
  private void show(Optional<Batch> shown) {
    Map<List<ProposedCase.Source>, BatchRow> next = new LinkedHashMap<>();
    shown.ifPresent(
        batch -> {
          List<Map<CaseField, String>> problems = batch.problems();
          for (ProposedCase proposal : batch.rows()) {
            BatchRow row =
                Objects.requireNonNullElseGet(
                    rows.get(proposal.parts()), () -> new BatchRow(model, proposal.parts()));
            row.show(next.size(), batch, problems.get(next.size()));
            next.put(proposal.parts(), row);
          }
        });
    rows = next;
    if (!List.copyOf(next.values()).equals(table.getChildren())) {
      table.getChildren().setAll(next.values());
    }
  }

  private <T> ObservableValue<T> about(Function<Batch, T> fact, T whileClosed) {
    return Optionals.map(model.batch(), fact, whileClosed);
  }

  private static String faults(Batch batch) {
    long faulty = BatchViewModel.faulty(batch);
    return faulty == 0 ? "" : Plural.of(faulty, "row") + " to correct";
  }

  private static String size(long bytes) {
    return bytes < 1e9
        ? "%.0f MB".formatted(Math.ceil(bytes / 1e6))
        : "%.1f GB".formatted(bytes / 1e9);
  }
}
