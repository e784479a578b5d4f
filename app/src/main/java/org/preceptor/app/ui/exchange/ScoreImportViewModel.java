package org.preceptor.app.ui.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.workflow.exchange.ImportScores;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Score;
import org.preceptor.store.exchange.sheets.ScoreRow;
import org.preceptor.store.exchange.sheets.ScoreSheet;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.text.InputFiles;

/** The form for importing a score sheet, with what it would come to. */
final class ScoreImportViewModel {
  final StringProperty rater = new SimpleStringProperty("");
  final ObservableList<Rubric> rubrics = FXCollections.observableArrayList();
  final ObjectProperty<Rubric> rubric = new SimpleObjectProperty<>();
  final StringProperty source = new SimpleStringProperty("");
  final ImportSession<ImportScores.Request, ImportScores.Preview> session;

  private final ObjectProperty<Mapping> columns = new SimpleObjectProperty<>(Mapping.NONE);
  private final Desk desk;
  private final ImportScores importer;
  private Path file = Path.of("");

  ScoreImportViewModel(Desk desk) {
    this.desk = desk;
    importer = new ImportScores(desk.project());
    session =
        new ImportSession<>(
            desk,
            new ImportSession.Workflow<>(
                any -> "Assessments",
                importer::preview,
                ImportScores.Preview::outcome,
                importer::run),
            this::request);
    rubric.subscribe((was, now) -> columns.set(Mapping.NONE));
    session.follow(rater, rubric, columns);
  }

  void choose() {
    desk
        .services()
        .files()
        .toOpen("Choose a sheet of scores", "*.xlsx", "*.csv", "*.tsv", "*.txt")
        .stream()
        .findFirst()
        .ifPresent(
            chosen ->
                desk.services()
                    .inOrder()
                    .call(() -> importer.rubricsFor(chosen), all -> begin(chosen, all)));
  }

  ObservableValue<List<Match>> columnMatches() {
    return Optionals.map(
        session.preview(),
        each ->
            Match.ofColumns(
                each.columns(), ScoreSheet.columnMeanings(each.rubric()), columns.get()),
        List.of());
  }

  void matchColumn(String heading, String meaning) {
    columns.set(columns.get().with(heading, meaning));
  }

  /** A row's scores in the rubric's order, with a dash for an item that it does not answer. */
  static String scores(ScoreRow row, Rubric rubric) {
    return rubric.itemsAndOverall().stream()
        .map(item -> row.assessment().answerTo(item, rubric))
        .map(answer -> answer.map(ScoreImportViewModel::points).orElse("–"))
        .collect(Collectors.joining("  "));
  }

  private static String points(Score score) {
    return score instanceof Score.Given given ? Integer.toString(given.value()) : "n/a";
  }

  private void begin(Path chosen, List<Rubric> all) {
    file = chosen;
    source.set(InputFiles.name(chosen));
    rater.set("");
    columns.set(Mapping.NONE);
    rubrics.setAll(all);
    rubric.set(all.get(0));
    session.begin();
  }

  private ImportScores.Request request() {
    return new ImportScores.Request(
        file,
        Optional.of(rater.get()).filter(name -> !name.isBlank()).map(Author.Person::new),
        Optional.of(rubric.get().id()),
        columns.get(),
        session.doubts().answers());
  }
}
