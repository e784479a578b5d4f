package org.preceptor.app.ui.cases;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.TypedDate;

/** Narrows the case list by trainee, procedure, status and date. An empty choice means any. */
final class CaseFilters {
  /** One thing to filter by, and the values that the project's cases have for it. */
  record Facet(
      String title,
      Function<CaseSummary, String> value,
      ObservableList<String> choices,
      ObjectProperty<String> chosen) {
    Facet(String title, Function<CaseSummary, String> value) {
      this(title, value, FXCollections.observableArrayList(""), new SimpleObjectProperty<>(""));
    }
  }

  final StringProperty from = new SimpleStringProperty("");
  final StringProperty to = new SimpleStringProperty("");
  private final List<Facet> facets =
      List.of(
          new Facet("Trainee", each -> each.subject().trainee().orElse("")),
          new Facet("Procedure", each -> each.subject().procedure().name()),
          new Facet("Status", each -> CaseListViewModel.status(each.status())));
  private final StringProperty problem = new SimpleStringProperty("");

  CaseFilters(ObservableList<CaseSummary> all) {
    all.addListener(
        (ListChangeListener<CaseSummary>) change -> facets.forEach(facet -> offer(facet, all)));
    facets.forEach(facet -> offer(facet, all));
  }

  List<Facet> facets() {
    return facets;
  }

  /** Why a date is being ignored, or empty. */
  ObservableValue<String> problem() {
    return problem;
  }

  void onChange(Runnable listener) {
    Stream.concat(facets.stream().map(Facet::chosen), Stream.of(from, to))
        .forEach(each -> each.addListener((changed, was, now) -> listener.run()));
  }

  void clear() {
    facets.forEach(facet -> facet.chosen.set(""));
    from.set("");
    to.set("");
  }

  /** A case without a date is outside any range of dates. */
  Predicate<CaseSummary> predicate() {
    problem.set("");
    Optional<LocalDate> first = day(from.get());
    Optional<LocalDate> last = day(to.get());
    Predicate<LocalDate> within =
        day -> !day.isBefore(first.orElse(day)) && !day.isAfter(last.orElse(day));
    Predicate<CaseSummary> all =
        each ->
            (first.isEmpty() && last.isEmpty()) || each.subject().date().filter(within).isPresent();
    for (Facet facet : facets) {
      String chosen = Objects.toString(facet.chosen.get(), "");
      all = all.and(each -> chosen.isEmpty() || chosen.equalsIgnoreCase(facet.value.apply(each)));
    }
    return all;
  }

  private Optional<LocalDate> day(String text) {
    try {
      return text.isBlank() ? Optional.empty() : Optional.of(TypedDate.parse(text));
    } catch (BadInputException e) {
      problem.set(e.getMessage());
      return Optional.empty();
    }
  }

  /** What is chosen stays on offer, even when its last case has just changed. */
  private static void offer(Facet facet, List<CaseSummary> all) {
    String chosen = Objects.toString(facet.chosen.get(), "");
    Set<String> values = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Collections.addAll(values, "", chosen);
    all.forEach(each -> values.add(facet.value.apply(each)));
    if (!values.equals(Set.copyOf(facet.choices))) {
      facet.choices.setAll(values.stream().sorted(Names::compareNaturally).toList());
      facet.chosen.set(chosen);
    }
  }
}
