package org.preceptor.app.ui.desk;

import java.util.Collections;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.cases.ListCases;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.CaseWork;

/** The project's cases, kept up to date with what is done to them in this window. */
public final class Catalogue {
  private final ObservableList<CaseSummary> all = FXCollections.observableArrayList();
  private final ObservableList<CaseSummary> readOnly =
      FXCollections.unmodifiableObservableList(all);
  private final BooleanProperty read = new SimpleBooleanProperty();
  private final BooleanBinding knownToBeEmpty = read.and(Bindings.isEmpty(all));
  private final ListCases listing;
  private final Background inOrder;

  Catalogue(Project project, Background inOrder) {
    this.listing = new ListCases(project);
    this.inOrder = inOrder;
  }

  /** In the natural order of their ids. */
  public ObservableList<CaseSummary> all() {
    return readOnly;
  }

  /** False until the project has been read, so that nobody is told that their cases are gone. */
  public ObservableBooleanValue knownToBeEmpty() {
    return knownToBeEmpty;
  }

  void reload(Runnable next) {
    inOrder.call(
        listing::all,
        cases -> {
          all.setAll(cases);
          read.set(true);
          next.run();
        });
  }

  /** A case that is new takes its place in the list, without all the others being read again. */
  void update(CaseWork work) {
    boolean analysed = !work.phaseRuns().isEmpty() || !work.reports().isEmpty();
    CaseSummary now = CaseSummary.of(work, work.duration(), analysed);
    OptionalInt listed =
        IntStream.range(0, all.size())
            .filter(index -> all.get(index).subject().id().equals(work.subject().id()))
            .findFirst();
    if (listed.isEmpty()) {
      int found =
          Collections.binarySearch(all, now, Comparator.comparing(each -> each.subject().label()));
      all.add(found < 0 ? -found - 1 : found, now);
    } else if (!all.get(listed.getAsInt()).equals(now)) {
      all.set(listed.getAsInt(), now);
    }
  }
}
