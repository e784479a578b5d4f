package org.preceptor.app.workflow.cases;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.text.TypedDate;
import org.preceptor.store.text.WholeNumber;

/** A case's details as somebody has typed them, right or wrong. */
public record CaseForm(Map<CaseField, String> cells) {
  public static final CaseForm BLANK = new CaseForm(Map.of());

  /** The words around the number in "PGY-3", "ST3", "Year 3" or "3rd year". */
  private static final Pattern YEAR =
      Pattern.compile("(?i)^(?:pgy|st|ct|r|year|y)[-_ ]?|(?:st|nd|rd|th)(?: year)?$");

  public CaseForm {
    cells = Map.copyOf(cells);
  }

  public static CaseForm of(Case subject) {
    CaseDetails details = subject.details();
    return new CaseForm(
        Map.of(
            CaseField.ID, subject.label().text(),
            CaseField.PROCEDURE, subject.procedure().name(),
            CaseField.TRAINEE, details.trainee().orElse(""),
            CaseField.YEAR, text(details.trainingYear()),
            CaseField.DATE, details.date().map(LocalDate::toString).orElse(""),
            CaseField.DIFFICULTY, text(details.difficulty())));
  }

  public String get(CaseField field) {
    return cells.getOrDefault(field, "");
  }

  public CaseForm with(CaseField field, String text) {
    Map<CaseField, String> changed = new HashMap<>(cells);
    changed.put(field, text);
    return new CaseForm(changed);
  }

  /** This form, and the other wherever this one is empty. */
  public CaseForm over(CaseForm other) {
    Map<CaseField, String> merged = new HashMap<>(other.cells);
    cells.keySet().forEach(field -> filled(field).ifPresent(text -> merged.put(field, text)));
    return new CaseForm(merged);
  }

  public CaseLabel label() {
    return new CaseLabel(get(CaseField.ID));
  }

  /** The first of {@code known} that has the typed name or id. */
  public Procedure procedure(List<Procedure> known) {
    String typed = get(CaseField.PROCEDURE);
    return named(typed, known)
        .orElseThrow(
            () ->
                new BadInputException(
                    "\"%s\" is not one of the procedures (%s)."
                        .formatted(
                            typed,
                            known.stream()
                                .map(Procedure::name)
                                .distinct()
                                .collect(joining(", ")))));
  }

  public static Optional<Procedure> named(String text, List<Procedure> known) {
    String key = Names.looseKey(text);
    return known.stream()
        .filter(
            each ->
                Names.looseKey(each.name()).equals(key) || Names.looseKey(each.id()).equals(key))
        .findFirst();
  }

  public CaseDetails details() {
    return new CaseDetails(
        filled(CaseField.TRAINEE),
        number(CaseField.YEAR, text -> YEAR.matcher(text).replaceAll("")),
        filled(CaseField.DATE).map(TypedDate::parse),
        number(CaseField.DIFFICULTY, text -> text));
  }

  /** A sentence for each cell that cannot be used as it is. */
  public Map<CaseField, String> problems(List<Procedure> known) {
    Map<CaseField, String> problems = new EnumMap<>(CaseField.class);
    for (CaseField field : CaseField.values()) {
      try {
        switch (field) {
          case ID -> label();
          case PROCEDURE -> procedure(known);
          default -> BLANK.with(field, get(field)).details();
        }
      } catch (BadInputException e) {
        problems.put(field, String.valueOf(e.getMessage()));
      }
    }
    return problems;
  }

  private Optional<String> filled(CaseField field) {
    return Optional.of(Names.tidy(get(field))).filter(text -> !text.isEmpty());
  }

  private OptionalInt number(CaseField field, UnaryOperator<String> digits) {
    Optional<String> typed = filled(field);
    OptionalInt number = typed.map(digits).map(WholeNumber::parse).orElse(OptionalInt.empty());
    if (typed.isPresent() && number.isEmpty()) {
      throw new BadInputException(
          "The %s \"%s\" is not a whole number.".formatted(Names.key(field.title()), typed.get()));
    }
    return number;
  }

  private static String text(OptionalInt number) {
    return number.isPresent() ? Integer.toString(number.getAsInt()) : "";
  }
}
