package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.Optional;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Store;
import org.preceptor.store.exchange.ScoreRow;
import org.preceptor.store.exchange.ScoreSheet;
import org.preceptor.store.exchange.TableFile;

/**
 * Imports a score sheet as its raters' assessments. Nobody signed them here, so they are drafts.
 */
public final class ImportScores {
  private final Store store;

  public ImportScores(Project project) {
    this.store = project.store();
  }

  /** Imports every row or, if one is at fault, none. {@code rater} is for rows that name none. */
  public ImportResult run(Path file, Optional<Author.Person> rater) {
    return Import.run(
        store,
        () -> ScoreSheet.read(TableFile.read(file), store.settings().defaultRubric(), rater),
        this::save);
  }

  private void save(ScoreSheet sheet, Import done) {
    if (!sheet.ignoredColumns().isEmpty()) {
      done.note("These columns were not used: " + String.join(", ", sheet.ignoredColumns()) + ".");
    }
    if (!sheet.missingItems().isEmpty()) {
      done.note("These items have no column: " + String.join(", ", sheet.missingItems()) + ".");
    }
    for (ScoreRow row : sheet.rows()) {
      try {
        save(row, done);
      } catch (BadInputException e) {
        throw e.at(row.place());
      }
    }
  }

  private void save(ScoreRow row, Import done) {
    Author rater = row.assessment().rater();
    Case subject = withTrainee(done.findOrStart(row.label()), row, done);
    store.cases().save(subject, rater);
    Optional<Assessment> earlier = store.work().byPeopleOn(subject.id()).assessmentBy(rater);
    Assessment merged = earlier.map(row::over).orElse(row.assessment());
    if (earlier.filter(Assessment::isSigned).isPresent() && !merged.isSigned()) {
      done.note(
          "The assessment of %s by %s has changed, and needs signing again."
              .formatted(subject.label(), rater.name()));
    }
    done.count(earlier, merged);
    store.work().save(subject.id(), merged);
  }

  private static Case withTrainee(Case subject, ScoreRow row, Import done) {
    if (row.trainee().isEmpty()
        || row.trainee().map(Names::key).equals(subject.trainee().map(Names::key))) {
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
