package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.AmbiguityException;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.CaseCatalogue;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.sheets.ScoreRow;
import org.preceptor.store.exchange.sheets.ScoreSheet;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.exchange.table.UnknownColumn;
import org.preceptor.store.text.InputFiles;

/**
 * Imports a score sheet as its raters' assessments. Nobody signed them here, so they are drafts.
 */
public final class ImportScores {
  private final Project project;
  private final Store store;

  /**
   * What to import.
   *
   * @param rater for rows that name none
   * @param rubric the name or file of the one that it follows, when that is not the project's usual
   */
  public record Request(
      Path file,
      Optional<Author.Person> rater,
      Optional<String> rubric,
      Mapping columns,
      Answers answers) {}

  /**
   * What an import would do, and what the user could choose.
   *
   * @param rows empty unless the sheet can be read
   */
  public record Preview(
      Rubric rubric, List<UnknownColumn> columns, List<ScoreRow> rows, Outcome outcome) {}

  public ImportScores(Project project) {
    this.project = project;
    this.store = project.store();
  }

  /** Imports every row or, if one is at fault, none. */
  public ImportResult run(Request request) {
    Rubric rubric = rubric(request);
    return Import.run(
        store,
        "Scores from " + InputFiles.name(request.file()),
        () -> read(open(request), rubric, request),
        (sheet, done) -> save(sheet, rubric, done));
  }

  /** What {@link #run} would do. It changes nothing. */
  public Preview preview(Request request) {
    Rubric rubric = rubric(request);
    List<UnknownColumn> columns = new ArrayList<>();
    List<ScoreRow> rows = new ArrayList<>();
    Outcome outcome =
        Outcome.of(
            () -> {
              TableFile file = open(request);
              columns.addAll(ScoreSheet.unknownColumns(file, rubric));
              ScoreSheet sheet = read(file, rubric, request);
              rows.addAll(sheet.rows());
              return Import.rehearse(store, done -> save(sheet, rubric, done));
            });
    return new Preview(rubric, columns, rows, outcome);
  }

  /** The project's rubrics, those that explain most of a sheet's headings first. */
  public List<Rubric> rubricsFor(Path sheet) {
    List<Rubric> all = project.protocols().rubrics();
    try {
      TableFile file = TableFile.read(sheet);
      return all.stream()
          .sorted(Comparator.comparingInt(each -> ScoreSheet.unknownColumns(file, each).size()))
          .toList();
    } catch (AmbiguityException askedInThePreview) {
      return all;
    }
  }

  private static TableFile open(Request request) {
    return TableFile.read(request.file(), request.answers().encoding());
  }

  private ScoreSheet read(TableFile file, Rubric rubric, Request request) {
    CaseNames names =
        new CaseNames(
            new CaseCatalogue(store.cases().all()),
            request.file(),
            request.answers(),
            Optional.empty());
    return ScoreSheet.read(file, rubric, request.rater(), request.columns(), names);
  }

  private Rubric rubric(Request request) {
    return request
        .rubric()
        .map(project.protocols()::rubric)
        .orElseGet(store.settings()::defaultRubric);
  }

  private void save(ScoreSheet sheet, Rubric rubric, Import done) {
    if (!sheet.ignoredColumns().isEmpty()) {
      done.note("These columns were not used: " + String.join(", ", sheet.ignoredColumns()) + ".");
    }
    if (!sheet.missingItems().isEmpty()) {
      done.note("These items have no column: " + String.join(", ", sheet.missingItems()) + ".");
    }
    for (ScoreRow row : sheet.rows()) {
      try {
        save(row, rubric, done);
      } catch (BadInputException e) {
        throw e.at(row.place());
      }
    }
  }

  private void save(ScoreRow row, Rubric rubric, Import done) {
    Author rater = row.assessment().rater();
    Case subject = withTrainee(under(rubric, done.findOrStart(row.label()), done), row, done);
    store.cases().save(subject, rater);
    CaseWork work = store.work().byPeopleOn(subject.id());
    Optional<Assessment> earlier = work.assessmentBy(rater);
    Assessment merged =
        earlier
            .map(own -> done.unlessSigned(work, rater, own, row.over(own)))
            .orElse(row.assessment());
    done.count(earlier, merged);
    store.work().save(subject.id(), merged);
  }

  /**
   * Items of one name in two rubrics are not the same question, so their scores are never mixed.
   */
  private static Case under(Rubric rubric, Case subject, Import done) {
    if (subject.rubric().id().equals(rubric.id())) {
      return subject;
    }
    if (!done.isNew(subject)) {
      throw new BadInputException(
          "%s is scored with %s, but this sheet was read as %s. Pass --rubric %s."
              .formatted(
                  subject.label(), subject.rubric().name(), rubric.name(), subject.rubric().id()));
    }
    return subject.withRubric(rubric);
  }

  private static Case withTrainee(Case subject, ScoreRow row, Import done) {
    if (row.trainee().isEmpty()
        || row.trainee().map(Names::personKey).equals(subject.traineeKey())) {
      return subject;
    }
    String trainee = row.trainee().get();
    subject
        .trainee()
        .ifPresent(
            old ->
                done.note(
                    "The trainee of %s was %s, and is now %s."
                        .formatted(subject.label(), old, trainee)));
    return subject.withTrainee(trainee);
  }
}
