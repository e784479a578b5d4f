package org.preceptor.app.cli.cases;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.store.exchange.sheets.CaseField;
import picocli.CommandLine.Option;

/** What {@code add} and {@code edit} may say about a case. */
final class DetailOptions {
  @Option(names = "--trainee", paramLabel = "NAME", description = "Who operated.")
  Optional<String> trainee;

  @Option(names = "--training-year", paramLabel = "N", description = "The trainee's year, 1 to 15.")
  Optional<String> year;

  @Option(names = "--date", paramLabel = "YYYY-MM-DD", description = "The day of the operation.")
  Optional<String> date;

  @Option(names = "--difficulty", paramLabel = "N", description = "1 (straightforward) to 5.")
  Optional<String> difficulty;

  /** The form, with the options that were given in place of its cells. */
  CaseForm on(CaseForm form) {
    Map<CaseField, String> cells = new HashMap<>(form.cells());
    trainee.ifPresent(text -> cells.put(CaseField.TRAINEE, text));
    year.ifPresent(text -> cells.put(CaseField.YEAR, text));
    date.ifPresent(text -> cells.put(CaseField.DATE, text));
    difficulty.ifPresent(text -> cells.put(CaseField.DIFFICULTY, text));
    return new CaseForm(cells);
  }
}
