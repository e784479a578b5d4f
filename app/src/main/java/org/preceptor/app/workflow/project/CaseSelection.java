package org.preceptor.app.workflow.project;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;

/** Reads a list of cases: ids and ranges such as {@code video01..video40}, joined by commas. */
public final class CaseSelection {
  private static final String RANGE = "..";

  private final List<Case> cases;

  /** The cases are in natural order. */
  public CaseSelection(List<Case> cases) {
    this.cases = cases;
  }

  public List<Case> select(String list) {
    List<Case> chosen =
        Arrays.stream(list.split(",", -1))
            .filter(term -> !term.isBlank())
            .flatMap(term -> term(term.strip()).stream())
            .distinct()
            .toList();
    if (chosen.isEmpty()) {
      throw new BadInputException("The list of cases is empty.");
    }
    return chosen;
  }

  /** That of the work which is on the chosen cases, or all of it if none were named. */
  public static List<CaseWork> workOn(Optional<List<Case>> chosen, List<CaseWork> all) {
    return chosen
        .map(cases -> cases.stream().map(Case::id).collect(Collectors.toSet()))
        .map(ids -> all.stream().filter(work -> ids.contains(work.subject().id())).toList())
        .orElse(all);
  }

  static BadInputException unknown(String label) {
    return new BadInputException(
        "The project has no case \"" + label + "\". See its list of cases (preceptor cases).");
  }

  private List<Case> term(String term) {
    int dots = term.indexOf(RANGE);
    if (dots < 0) {
      return List.of(cases.get(indexOf(term)));
    }
    String from = term.substring(0, dots).strip();
    String to = term.substring(dots + RANGE.length()).strip();
    if (from.isEmpty() || to.isEmpty()) {
      throw new BadInputException("The range " + term + " needs a case at each end.");
    }
    // Both ends must exist: a mistyped one would otherwise move cases between splits unnoticed.
    int first = indexOf(from);
    int last = indexOf(to);
    if (first > last) {
      throw new BadInputException(
          "The range %s runs backwards. Write %s..%s.".formatted(term, to, from));
    }
    return cases.subList(first, last + 1);
  }

  private int indexOf(String label) {
    String key = Names.key(label);
    return IntStream.range(0, cases.size())
        .filter(i -> cases.get(i).label().key().equals(key))
        .findFirst()
        .orElseThrow(() -> unknown(label));
  }
}
