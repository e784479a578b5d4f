package org.preceptor.app.ui.review.report;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.workflow.review.draft.DraftFromFacts;
import org.preceptor.app.workflow.review.draft.FactsDraft;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseWork;

/** The draft from the open case's facts, which is kept current while it is on show. */
final class FactsViewModel {
  /** How the draft stands to the rater's narrative. */
  enum Standing {
    NOTHING_KNOWN,
    NEW,
    TAKEN,
    /** An earlier one stands untouched in the narrative, and can be replaced. */
    OUTDATED,
    /** An earlier one has been reworded there, which is the rater's work. */
    REWORDED
  }

  private record Written(FactsDraft draft, String problem) {
    static final Written NOTHING = new Written(FactsDraft.EMPTY, "");
  }

  final BooleanProperty onShow = new SimpleBooleanProperty();
  final ObservableValue<FactsDraft> draft;

  /** What is wrong with the project's wording, if anything. */
  final ObservableValue<String> problem;

  final ObservableValue<Standing> standing;

  private final ObjectProperty<Written> written = new SimpleObjectProperty<>(Written.NOTHING);
  private final DraftFromFacts drafting;
  private final Desk desk;
  private final OwnAssessment own;

  FactsViewModel(Desk desk, OwnAssessment own) {
    this.desk = desk;
    this.own = own;
    drafting = new DraftFromFacts(desk.project());
    draft = written.map(Written::draft);
    problem = written.map(Written::problem);
    standing = Bindings.createObjectBinding(this::standingNow, written, own.form());
    onShow.subscribe((was, now) -> write());
    desk.openCase().work().subscribe((was, now) -> write());
    desk.openCase()
        .sitting()
        .subscribe(
            (was, now) -> {
              written.set(Written.NOTHING);
              write();
            });
  }

  /** Takes the draft into the narrative. Nothing that the rater wrote is replaced. */
  void adopt() {
    if (standing.getValue() != Standing.NOTHING_KNOWN && standing.getValue() != Standing.TAKEN) {
      own.edit(work -> work.adopting(draft.getValue().toAdopt()));
    }
  }

  void offerWording() {
    desk.services()
        .inOrder()
        .call(
            drafting::wordingToEdit,
            file ->
                desk.services()
                    .notices()
                    .goodNews(
                        "This project's wording is in %s. Change it in any text editor, and open this tab again."
                            .formatted(file)));
  }

  private void write() {
    Optional<ReviewSession> sitting = desk.openCase().sitting().getValue();
    Optional<CaseWork> work = desk.openCase().work().getValue();
    if (onShow.get() && sitting.isPresent() && work.isPresent()) {
      desk.services()
          .inOrder()
          .call(
              () -> written(work.get(), sitting.get().rater()),
              result -> {
                if (sitting.equals(desk.openCase().sitting().getValue())) {
                  written.set(result);
                }
              });
    }
  }

  private Written written(CaseWork work, Author rater) {
    try {
      return new Written(drafting.write(work, rater), "");
    } catch (BadInputException broken) {
      return new Written(FactsDraft.EMPTY, String.valueOf(broken.getMessage()));
    }
  }

  private Standing standingNow() {
    String text = written.get().draft().text();
    return own.form()
        .getValue()
        .filter(any -> !text.isEmpty())
        .map(form -> standingOf(text, form.assessment()))
        .orElse(Standing.NOTHING_KNOWN);
  }

  private static Standing standingOf(String text, Assessment work) {
    return work.untouchedTemplate()
        .map(taken -> taken.text().equals(text) ? Standing.TAKEN : Standing.OUTDATED)
        .orElseGet(() -> work.isTemplated() ? Standing.REWORDED : Standing.NEW);
  }
}
