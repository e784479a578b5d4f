package org.preceptor.app.ui.desk;

import java.util.Collections;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.workflow.benchmark.Worklist;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;

/** The project's cases, kept up to date with what is done to them in this window. */
public final class Catalogue {
  private final ObservableList<CaseSummary> all = FXCollections.observableArrayList();
  private final ObservableList<CaseSummary> readOnly =
      FXCollections.unmodifiableObservableList(all);
  private final BooleanProperty read = new SimpleBooleanProperty();
  private final BooleanBinding knownToBeEmpty = read.and(Bindings.isEmpty(all));
  private final RaterQueue queue = new RaterQueue();
  private final IntegerProperty readings = new SimpleIntegerProperty();
  private final Project project;
  private final ObservableValue<Author.Person> rater;
  private final BlindMode blindMode;
  private final Background inOrder;

  Catalogue(Project project, ObservableValue<Author.Person> rater, Background inOrder) {
    this.project = project;
    this.rater = rater;
    this.blindMode = new BlindMode(rater);
    this.inOrder = inOrder;
  }

  /** In the natural order of their ids or, in blind mode, in that of the rater's queue. */
  public ObservableList<CaseSummary> all() {
    return readOnly;
  }

  /** False until the project has been read, so that nobody is told that their cases are gone. */
  public ObservableBooleanValue knownToBeEmpty() {
    return knownToBeEmpty;
  }

  /** The name of each case's trainee, if it has one. */
  public Stream<String> trainees() {
    return all.stream().flatMap(each -> each.subject().trainee().stream());
  }

  public RaterQueue queue() {
    return queue;
  }

  /** Counts up whenever all of the project has been read again. */
  public ObservableValue<Number> readings() {
    return readings;
  }

  BlindMode blindMode() {
    return blindMode;
  }

  void reload(Runnable next) {
    Author.Person reader = rater.getValue();
    boolean lifted = blindMode.lifted().get();
    inOrder.call(
        () -> Worklist.of(project, reader, lifted),
        list -> {
          blindMode.follow(list.blindMode());
          all.setAll(list.cases());
          queue.follow(list);
          read.set(true);
          readings.set(readings.get() + 1);
          next.run();
        });
  }

  /** A case that is new takes its place in the list, without all the others being read again. */
  void update(CaseWork work) {
    CaseId id = work.subject().id();
    Author editor = rater.getValue();
    if (queue.turnOf(id).isEmpty()) {
      list(work);
      return;
    }
    // An edit takes a submission back, so the assignment is read again.
    inOrder.call(
        project.store().assignments()::all,
        assignments -> {
          if (editor.is(rater.getValue())) {
            assignments.stream()
                .filter(each -> each.caseId().equals(id) && each.rater().is(editor))
                .forEach(each -> queue.update(each, work));
            list(work);
          }
        });
  }

  private void list(CaseWork work) {
    boolean analysed = !work.phaseRuns().isEmpty() || !work.reports().isEmpty();
    CaseSummary now =
        CaseSummary.of(
            work, work.duration(), analysed, Worklist.status(work, queue.turns().getValue()));
    OptionalInt listed =
        IntStream.range(0, all.size())
            .filter(index -> all.get(index).subject().id().equals(work.subject().id()))
            .findFirst();
    if (listed.isEmpty() && blindMode.worn().get()) {
      return;
    }
    if (listed.isEmpty()) {
      int found =
          Collections.binarySearch(all, now, Comparator.comparing(each -> each.subject().label()));
      all.add(found < 0 ? -found - 1 : found, now);
    } else if (!all.get(listed.getAsInt()).equals(now)) {
      all.set(listed.getAsInt(), now);
    }
  }
}
