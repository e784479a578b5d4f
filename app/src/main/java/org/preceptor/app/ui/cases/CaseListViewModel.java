package org.preceptor.app.ui.cases;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.preceptor.app.ui.desk.Catalogue;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;

/** The cases that match the search, and which of them is open. */
final class CaseListViewModel {
  private final StringProperty search = new SimpleStringProperty("");
  private final FilteredList<CaseSummary> matches;
  private final OpenCase openCase;

  CaseListViewModel(Catalogue catalogue, OpenCase openCase) {
    this.openCase = openCase;
    matches = new FilteredList<>(catalogue.all());
    search.addListener((changed, was, now) -> matches.setPredicate(each -> matches(each, now)));
  }

  StringProperty search() {
    return search;
  }

  ObservableList<CaseSummary> matches() {
    return matches;
  }

  /** The open case's place among the matches, or -1. */
  int openIndex() {
    return IntStream.range(0, matches.size())
        .filter(i -> isOpen(matches.get(i)))
        .findFirst()
        .orElse(-1);
  }

  void open(CaseSummary summary) {
    if (!isOpen(summary)) {
      openCase.open(summary.subject().id());
    }
  }

  void openNeighbour(int offset) {
    int index = openIndex() + offset;
    if (index >= 0 && index < matches.size()) {
      open(matches.get(index));
    }
  }

  static String status(CaseSummary summary) {
    return switch (summary.status()) {
      case NEW -> "New";
      case STARTED -> "Started";
      case SIGNED -> "Signed";
    };
  }

  /** The line under a case's id. */
  static String detail(CaseSummary summary) {
    String length = summary.subject().hasVideo() ? summary.duration().clock() : "No video";
    return length + " · " + status(summary) + (summary.analysed() ? " · analysed" : "");
  }

  private boolean isOpen(CaseSummary summary) {
    return openCase.wanted().getValue().equals(Optional.of(summary.subject().id()));
  }

  /** Every word of the search must be found in the id, trainee, procedure or status. */
  private static boolean matches(CaseSummary summary, String search) {
    Case subject = summary.subject();
    String text =
        Names.key(
            String.join(
                " ",
                subject.label().text(),
                subject.trainee().orElse(""),
                subject.procedure().name(),
                subject.synthetic() ? "synthetic" : "",
                status(summary)));
    return Stream.of(Names.key(search).split(" ", -1)).allMatch(text::contains);
  }
}
