package org.preceptor.app.ui.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.ScoreAgreement;
import org.preceptor.store.agreement.Statistic;
import org.preceptor.store.exchange.table.Cells;

/** The columns of agreement on scores: the two to report, and all of them. */
record AgreementTable(Agreement agreement) {
  private static final Column ONE_WAY =
      new Column("ICC(1,1)", "one-way, one rater", each -> each.oneWay().single());
  private static final Column ABSOLUTE =
      new Column("ICC(2,1)", "absolute, one rater", each -> each.absolute().single());
  private static final Column KAPPA =
      new Column("κ", "quadratic", each -> each.kappa().quadratic());

  /** One figure, for every item. */
  record Column(String name, String form, Function<ScoreAgreement, Statistic> figure) {
    String cell(ScoreAgreement item) {
      Statistic value = figure.apply(item);
      return value.value().isPresent() ? value.inFull() : value.brief();
    }
  }

  /** The two-way ICC needs every rater on every case, and the one-way does not. */
  List<Column> headline() {
    return List.of(
        agreement.scores().stream().allMatch(each -> each.caveat().isEmpty()) ? ABSOLUTE : ONE_WAY,
        KAPPA);
  }

  String meaning() {
    return "1 is perfect agreement, and 0 is chance. Brackets hold 95 % intervals."
        + (headline().contains(ONE_WAY)
            ? " The ICC is one-way, as not every rater scored everything."
            : "");
  }

  List<Column> all() {
    return List.of(
        ONE_WAY,
        new Column("ICC(1,k)", "one-way, mean", each -> each.oneWay().average()),
        ABSOLUTE,
        new Column("ICC(2,k)", "absolute, mean", each -> each.absolute().average()),
        new Column("ICC(3,1)", "consistency, one", each -> each.consistency().single()),
        new Column("ICC(3,k)", "consistency, mean", each -> each.consistency().average()),
        KAPPA,
        new Column("α", "interval", each -> each.alpha().interval()));
  }

  /** All of it, as a spreadsheet takes it from the clipboard. */
  String asText() {
    return line("Item", "Cases", each -> each.name + " " + each.form)
        + agreement.scores().stream()
            .map(item -> line(item.name(), Integer.toString(item.cases()), each -> each.cell(item)))
            .collect(joining());
  }

  private String line(String item, String cases, Function<Column, String> cell) {
    return Cells.line(
        '\t', Stream.concat(Stream.of(item, cases), all().stream().map(cell)).toArray());
  }
}
