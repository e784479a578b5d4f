package org.preceptor.app.ui.benchmark;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.benchmark.Adjudication;
import org.preceptor.app.workflow.benchmark.MeasureAgreement;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Work;

/** The raters' agreement, with a model among them if one is chosen, and one case's tracks. */
final class AgreementViewModel {
  /** No model's name is empty. */
  static final String NO_MODEL = "";

  /**
   * {@link #NO_MODEL}, the generator if any case is its own, and the models that have analysed one.
   */
  final ObservableList<String> models = FXCollections.observableArrayList(NO_MODEL);

  final ObjectProperty<String> model = new SimpleObjectProperty<>(NO_MODEL);

  /** The cases whose tracks can be compared. */
  final ObservableList<Case> marked = FXCollections.observableArrayList();

  final ObjectProperty<Case> stacked = new SimpleObjectProperty<>();
  private final Latest<Agreement> agreement;
  private final Latest<Adjudication> stack;
  private final Desk desk;
  private final ObservableValue<Counting> counting;
  private final ObservableValue<Optional<List<CaseWork>>> cases;

  AgreementViewModel(
      Desk desk,
      ObservableValue<Counting> counting,
      ObservableValue<Optional<List<CaseWork>>> cases) {
    this.desk = desk;
    this.counting = counting;
    this.cases = cases;
    agreement = new Latest<>(desk.services().slow());
    stack = new Latest<>(desk.services().inOrder());
    cases.subscribe((was, now) -> now.ifPresent(this::listModels));
    Stream.of(cases, counting, model).forEach(each -> each.subscribe((was, now) -> measure()));
    stacked.subscribe((was, now) -> restack());
  }

  ObservableValue<Optional<Agreement>> agreement() {
    return agreement.result();
  }

  ObservableValue<Optional<Adjudication>> stack() {
    return stack.result();
  }

  private void listModels(List<CaseWork> read) {
    Author generator = new Author.Generator();
    if (!models.contains(generator.name())
        && read.stream().anyMatch(work -> work.trackBy(generator).isPresent())) {
      models.add(generator.name());
    }
    desk.services()
        .inOrder()
        .call(
            desk.project().store().work()::models,
            all ->
                all.stream()
                    .map(Author::name)
                    .filter(name -> !models.contains(name))
                    .forEach(models::add));
  }

  private void measure() {
    agreement.clear();
    Counting counted = counted();
    int fewest = counted.models().isEmpty() ? 2 : 1;
    List<CaseWork> all = cases.getValue().orElse(List.of());
    marked.setAll(
        all.stream()
            .filter(
                work ->
                    counted.submittedIn(work).tracks().stream()
                            .map(Work::author)
                            .filter(counting.getValue()::admits)
                            .count()
                        >= fewest)
            .map(CaseWork::subject)
            .toList());
    stacked.set(marked.isEmpty() ? null : marked.get(0));
    restack();
    if (cases.getValue().isPresent()) {
      MeasureAgreement measuring = new MeasureAgreement(desk.project());
      agreement.compute(() -> measuring.of(all, counted));
    }
  }

  private void restack() {
    Case subject = stacked.get();
    Counting counted = counted();
    stack.clear();
    if (subject != null) {
      stack.compute(() -> Adjudication.of(desk.project().store().work().on(subject.id()), counted));
    }
  }

  private Counting counted() {
    Counting people = counting.getValue();
    return new Counting(
        people.raters(),
        Stream.ofNullable(model.get()).filter(name -> !name.isEmpty()).toList(),
        people.assisted(),
        people.unsubmitted());
  }
}
