package org.preceptor.app.ui.desk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.benchmark.Worklist;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.Assignment;

/** The cases assigned to whoever is working, in their order, as they stand after every save. */
public final class RaterQueue {
  private final ObjectProperty<List<Grid.Turn>> turns = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Optional<Author>> addressee =
      new SimpleObjectProperty<>(Optional.empty());

  RaterQueue() {}

  public ObservableValue<List<Grid.Turn>> turns() {
    return turns;
  }

  /** The one rater whom all the project's cases were sent to, if it is not who is working. */
  public ObservableValue<Optional<Author>> addressee() {
    return addressee;
  }

  /** The first unfinished case after this one, going round to the start, but never this one. */
  public Optional<CaseId> after(Optional<CaseId> open) {
    List<Grid.Turn> all = new ArrayList<>(turns.get());
    int place = all.stream().map(turn -> Optional.of(turn.subject().id())).toList().indexOf(open);
    Collections.rotate(all, -place - 1);
    return all.stream()
        .filter(turn -> !turn.standing().isFinished())
        .map(turn -> turn.subject().id())
        .filter(id -> !open.equals(Optional.of(id)))
        .findFirst();
  }

  void follow(Worklist list) {
    turns.set(list.queue());
    addressee.set(list.addressee().filter(any -> list.queue().isEmpty()));
  }

  /** The place in the queue of a case that has one. */
  public Optional<Grid.Turn> turnOf(CaseId id) {
    return turns.get().stream().filter(turn -> turn.subject().id().equals(id)).findFirst();
  }

  void update(Assignment assignment, CaseWork work) {
    turns.set(
        turns.get().stream()
            .map(
                turn ->
                    turn.subject().id().equals(assignment.caseId())
                            && turn.assignment().rater().is(assignment.rater())
                        ? Grid.Turn.of(assignment, work)
                        : turn)
            .toList());
  }
}
