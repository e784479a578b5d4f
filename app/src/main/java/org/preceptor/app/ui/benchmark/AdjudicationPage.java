package org.preceptor.app.ui.benchmark;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.SideList;
import org.preceptor.app.workflow.benchmark.Adjudication;
import org.preceptor.store.agreement.Disagreement;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;

/** The disagreements on the left, and on the right the raters' work beside the consensus. */
final class AdjudicationPage extends BorderPane {
  private static final Placeholder.Advice READING =
      new Placeholder.Advice("Comparing the raters…", "");
  private static final Placeholder.Advice NONE =
      new Placeholder.Advice(
          "No disagreements",
          "Cases appear here, largest first, once two raters have scored or marked them"
              + " differently.");

  private final SideList<Disagreement> list =
      new SideList<>(
          "Disagreements, largest first",
          FXCollections.observableArrayList(),
          each -> each.subject().label() + (each.settled() ? " · has a consensus" : ""),
          Disagreement::summary);
  private final VBox form = Parts.column("page");
  private final VBox tracks = new VBox();
  private final VBox tracksUnderVideo = new VBox();
  private final AdjudicationViewModel model;
  private final SettlingViewModel settling;
  private final FigureNodes figures;
  private final Node phases;
  private final Node narrative;

  AdjudicationPage(
      Desk desk,
      BenchmarkViewModel screen,
      ObservableValue<Optional<List<CaseWork>>> cases,
      Consumer<Case> review) {
    model = new AdjudicationViewModel(desk, screen, cases);
    settling = new SettlingViewModel(desk, model);
    Parts.onShow(this).subscribe((was, now) -> settling.close());
    figures = new FigureNodes(desk);
    phases = phases();
    TextArea text = Fields.lines("The agreed narrative", model.narrative);
    text.setPrefRowCount(4);
    narrative = Fields.captioned("The agreed narrative", text);
    model.shown().subscribe((was, now) -> now.ifPresent(this::show));
    ObservableValue<Boolean> any =
        model.disagreements().map(now -> now.filter(all -> !all.isEmpty()).isPresent());
    Node footer =
        Parts.row(
            "footer",
            Fields.growing(
                Parts.paragraph(
                    "The consensus becomes the case's reference. The raters' own work stays as it"
                        + " is.",
                    "muted")),
            Parts.button(
                Feather.PLAY,
                "Watch in Review",
                () -> model.shown().getValue().map(Adjudication::subject).ifPresent(review)),
            Parts.mainButton("record", "Record consensus", model::record));
    Node work =
        Parts.either(
            settling.dispute().map(Optional::isPresent),
            new SettlingPane(settling, tracksUnderVideo),
            new VBox(Parts.scrolling(form), footer));
    setLeft(Parts.shownWhen(any, list()));
    setCenter(
        Parts.either(
            any,
            work,
            new Placeholder(
                Feather.GIT_PULL_REQUEST,
                model.disagreements().map(now -> now.isPresent() ? NONE : READING))));
  }

  private Node list() {
    list.setId("disagreements");
    model
        .disagreements()
        .subscribe(
            (was, now) -> {
              list.getSelectionModel().clearSelection();
              list.getItems().setAll(now.orElse(List.of()));
              mirror();
            });
    list.onChosen(each -> model.show(each.subject().id()));
    return Fields.wide(260, list);
  }

  private void mirror() {
    Optional<CaseId> shown = model.shown().getValue().map(raters -> raters.subject().id());
    list.getItems().stream()
        .filter(each -> shown.equals(Optional.of(each.subject().id())))
        .findFirst()
        .ifPresent(list.getSelectionModel()::select);
  }

  private void show(Adjudication raters) {
    Case subject = raters.subject();
    form.getChildren()
        .setAll(
            Parts.row(
                "options",
                Parts.label(subject.label() + (subject.synthetic() ? " (synthetic)" : ""), "title"),
                Parts.label("Reference " + Reference.Source.of(raters.work()).inWords(), "muted")));
    if (!raters.tracks().isEmpty()) {
      restack();
      form.getChildren().add(phases);
    }
    if (!raters.assessments().isEmpty()) {
      form.getChildren().add(scores(raters));
      raters.assessments().stream()
          .filter(each -> !each.narrative().isBlank())
          .map(
              each ->
                  Parts.paragraph(each.rater().name() + ": " + each.narrative().strip(), "callout"))
          .forEach(form.getChildren()::add);
      form.getChildren().add(narrative);
    }
  }

  private Node phases() {
    ComboBox<AdjudicationViewModel.PhaseChoice> choice =
        Fields.choice(
            "The agreed phases",
            model.phaseChoices,
            AdjudicationViewModel.PhaseChoice::title,
            model.phases);
    model.phases.subscribe((was, now) -> restack());
    return Parts.column(
        "tight",
        tracks,
        Parts.row(
            "options",
            Parts.label("The agreed phases"),
            choice,
            Parts.shownWhen(
                Optionals.map(model.shown(), raters -> !raters.vote().disputed().isEmpty(), false),
                Parts.withId(
                    "settle",
                    Parts.button(
                        Feather.FILM,
                        "Settle on the video",
                        () -> settling.playNear(Time.ZERO))))));
  }

  private void restack() {
    List<AuthoredTrack> agreed =
        Stream.ofNullable(model.phases.get())
            .map(AdjudicationViewModel.PhaseChoice::track)
            .toList();
    model
        .shown()
        .getValue()
        .ifPresent(
            raters ->
                Stream.of(tracks, tracksUnderVideo)
                    .forEach(
                        place ->
                            place
                                .getChildren()
                                .setAll(
                                    figures.of(
                                        raters.stack(agreed),
                                        settling.player().projector().shown(),
                                        settling::playNear))));
  }

  private Node scores(Adjudication raters) {
    Rubric rubric = raters.subject().rubric();
    GridPane grid = new GridPane();
    grid.getStyleClass().add("votes");
    grid.addRow(0, new Label());
    raters
        .assessments()
        .forEach(each -> grid.addRow(0, Parts.label(each.rater().name(), "strong")));
    grid.addRow(0, Parts.label("Consensus", "strong"));
    for (RubricItem item : rubric.itemsAndOverall()) {
      int row = grid.getRowCount();
      List<Optional<Score>> answers =
          raters.assessments().stream().map(each -> each.answerTo(item, rubric)).toList();
      boolean disputed = answers.stream().flatMap(Optional::stream).distinct().count() > 1;
      String look = disputed ? "strong" : "muted";
      grid.addRow(row, Parts.label(item.name() + (disputed ? "  ≠" : ""), look));
      answers.forEach(
          answer -> grid.addRow(row, Parts.label(answer.map(Score::text).orElse("–"), look)));
      grid.addRow(row, choice(item, rubric));
    }
    return grid;
  }

  private Node choice(RubricItem item, Rubric rubric) {
    ObservableList<Score> scores = FXCollections.observableArrayList();
    IntStream.rangeClosed(rubric.scale().min(), rubric.scale().max())
        .mapToObj(Score::of)
        .forEach(scores::add);
    scores.add(Score.NOT_ASSESSABLE);
    ComboBox<Score> box = Fields.choice("Consensus on " + item.name(), scores, Score::text);
    model.agreed().getValue().answerTo(item, rubric).ifPresent(box::setValue);
    box.valueProperty().subscribe((was, now) -> model.answer(item, now));
    return box;
  }
}
