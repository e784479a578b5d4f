package org.preceptor.app.ui.cases;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.preceptor.app.ui.desk.Catalogue;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.TypedDate;

/** The cases that match the search and the filters, and which of them is open. */
final class CaseListViewModel {
  private static final int BEFORE_MATCH = 8;

  final StringProperty search = new SimpleStringProperty("");
  private final ObservableList<CaseSummary> all;
  private final FilteredList<CaseSummary> matches;
  private final CaseFilters filters;
  private final OpenCase openCase;

  CaseListViewModel(Catalogue catalogue, OpenCase openCase) {
    this.openCase = openCase;
    all = catalogue.all();
    matches = new FilteredList<>(all);
    filters = new CaseFilters(all);
    search.subscribe((was, now) -> refilter());
    filters.onChange(this::refilter);
  }

  CaseFilters filters() {
    return filters;
  }

  ObservableList<CaseSummary> matches() {
    return matches;
  }

  /** Such as "12 of 240 cases", or empty while none is left out. */
  ObservableValue<String> tally() {
    return Bindings.createStringBinding(
        () ->
            matches.size() == all.size()
                ? ""
                : "%,d of %,d cases".formatted(matches.size(), all.size()),
        matches,
        all);
  }

  void showAll() {
    search.set("");
    filters.clear();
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

  static String status(CaseSummary.Status status) {
    return switch (status) {
      case NEW -> "New";
      case STARTED -> "Started";
      case DONE -> "Done";
      case SIGNED -> "Signed";
    };
  }

  /** The line under a case's id. */
  static String detail(CaseSummary summary) {
    String length = summary.subject().hasVideo() ? summary.duration().clock() : "No video";
    return length + " · " + status(summary.status()) + (summary.analysed() ? " · analysed" : "");
  }

  /** Who operated and when, or empty. */
  static String who(CaseSummary summary) {
    return Stream.of(summary.subject().trainee(), summary.subject().date().map(TypedDate::inWords))
        .flatMap(Optional::stream)
        .collect(joining(" · "));
  }

  /** The words of a comment or narrative that the search found, or empty. */
  String excerpt(CaseSummary summary) {
    for (String word : words()) {
      Pattern pattern =
          Pattern.compile(word, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
      for (String remark : summary.remarks()) {
        String line = Names.tidy(remark);
        Matcher found = pattern.matcher(line);
        if (found.find()) {
          int from = found.start() <= BEFORE_MATCH ? 0 : found.start();
          return "“" + (from == 0 ? "" : "…") + line.substring(from) + "”";
        }
      }
    }
    return "";
  }

  private boolean isOpen(CaseSummary summary) {
    return openCase.wanted().getValue().equals(Optional.of(summary.subject().id()));
  }

  private List<String> words() {
    return Stream.of(Names.key(search.get()).split(" ", -1))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** Every word of the search must be found somewhere in the case. */
  private void refilter() {
    List<String> words = words();
    matches.setPredicate(
        filters.predicate().and(each -> words.stream().allMatch(each.searchable()::contains)));
  }
}
