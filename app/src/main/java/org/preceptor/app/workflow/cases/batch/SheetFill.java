package org.preceptor.app.workflow.cases.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.exchange.sheets.CaseSheet;

/**
 * A batch, filled from a spreadsheet.
 *
 * @param notes how many cases were filled, and a sentence for all that was not used
 */
public record SheetFill(Batch batch, List<String> notes) {
  /**
   * A row is about the case that has its file, with any folders that it gives, or else its id. A
   * row that could be about several cases fills none, and nor do rows that contradict each other.
   */
  public static SheetFill of(Batch batch, CaseSheet sheet) {
    Map<String, Set<ProposedCase>> byName = index(batch);
    Map<ProposedCase, CaseForm> said = new HashMap<>();
    Set<ProposedCase> disputed = new HashSet<>();
    List<String> notes = new ArrayList<>();
    int strangers = 0;
    for (CaseSheet.Entry entry : sheet.entries()) {
      Set<ProposedCase> named = named(entry, byName);
      CaseForm form = batch.tidied(new CaseForm(entry.fields()));
      if (named.isEmpty()) {
        strangers++;
      } else if (named.size() > 1) {
        notes.add(
            "%s was not used: %d videos are called \"%s\". Put the folder before the name."
                .formatted(entry.place(), named.size(), entry.video()));
      } else {
        ProposedCase row = named.iterator().next();
        CaseForm earlier = said.getOrDefault(row, CaseForm.BLANK);
        if (!agree(earlier, form) && disputed.add(row)) {
          notes.add(
              "%s contradicts an earlier row about %s, so neither was used."
                  .formatted(entry.place(), row.form().get(CaseField.ID)));
        }
        said.put(row, earlier.over(form));
      }
    }
    said.keySet().removeAll(disputed);
    notes.add(
        0,
        "Filled %d of %d from the spreadsheet.".formatted(said.size(), batch.rows().size())
            + (strangers == 0 ? "" : " Rows about no video here: " + strangers + ".")
            + (sheet.ignoredColumns().isEmpty()
                ? ""
                : " Columns not used: " + String.join(", ", sheet.ignoredColumns()) + "."));
    return new SheetFill(
        batch.map(row -> said.getOrDefault(row, CaseForm.BLANK).over(row.form())),
        List.copyOf(notes));
  }

  private static boolean agree(CaseForm one, CaseForm other) {
    return Stream.of(CaseField.values())
        .allMatch(
            field ->
                Names.key(one.over(other).get(field))
                    .equals(Names.key(other.over(one).get(field))));
  }

  /** A path from another computer is tried with fewer and fewer of its folders. */
  private static Set<ProposedCase> named(
      CaseSheet.Entry entry, Map<String, Set<ProposedCase>> byName) {
    return endings(entry.video())
        .map(byName::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(Set.of());
  }

  private static Map<String, Set<ProposedCase>> index(Batch batch) {
    Map<String, Set<ProposedCase>> byName = new HashMap<>();
    for (ProposedCase row : batch.rows()) {
      Stream.concat(
              Stream.of(Names.key(row.form().get(CaseField.ID))),
              row.paths().stream()
                  .map(Path::toString)
                  .flatMap(path -> Stream.of(path, VideoNames.stem(path)))
                  .flatMap(SheetFill::endings))
          .forEach(name -> byName.computeIfAbsent(name, key -> new HashSet<>()).add(row));
    }
    byName.remove("");
    return byName;
  }

  /** "a/b/c", "b/c" and "c". */
  private static Stream<String> endings(String path) {
    List<String> names = List.of(Names.key(path).split("[/\\\\]", -1));
    return IntStream.range(0, names.size())
        .mapToObj(from -> String.join("/", names.subList(from, names.size())));
  }
}
