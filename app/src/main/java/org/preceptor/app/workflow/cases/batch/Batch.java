package org.preceptor.app.workflow.cases.batch;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.text.TypedDate;

/**
 * The table of proposed cases. Every edit makes a new one, and no edit but {@link #remove} loses a
 * file.
 *
 * @param procedures those that a case may be given, the project's usual one first
 * @param existing the project's cases, by {@link CaseLabel#key}
 */
public record Batch(
    List<ProposedCase> rows, List<Procedure> procedures, Map<String, Case> existing) {
  public Batch {
    rows = List.copyOf(rows);
  }

  public Batch set(int row, CaseField field, String text) {
    ProposedCase old = rows.get(row);
    return replace(row, old.with(old.form().with(field, text)));
  }

  /** Makes one case of several, in the table's order and in the place of the first. */
  public Batch join(Set<Integer> chosen) {
    List<ProposedCase> joined = chosen.stream().sorted().map(rows::get).toList();
    ProposedCase whole =
        new ProposedCase(
            joined.stream().flatMap(each -> each.parts().stream()).toList(),
            joined.stream().map(ProposedCase::form).reduce(CaseForm::over).orElseThrow());
    List<ProposedCase> changed = new ArrayList<>(rows);
    changed.removeAll(joined);
    changed.add(Collections.min(chosen), whole);
    return with(changed);
  }

  /** Starts a new case at this part, with the same details and an id of its own. */
  public Batch splitBefore(int row, int part) {
    ProposedCase old = rows.get(row);
    List<ProposedCase.Source> later = old.parts().subList(part, old.parts().size());
    String id = freeId(VideoNames.stem(later.get(0).name()));
    return replace(
        row,
        new ProposedCase(old.parts().subList(0, part), old.form()),
        new ProposedCase(later, old.form().with(CaseField.ID, id)));
  }

  public Batch moveEarlier(int row, int part) {
    List<ProposedCase.Source> parts = new ArrayList<>(rows.get(row).parts());
    Collections.swap(parts, part, part - 1);
    return replace(row, new ProposedCase(parts, rows.get(row).form()));
  }

  public Batch remove(int row) {
    return replace(row);
  }

  /** Fills the empty cells, and the procedure, from the names of the videos' folders. */
  public Batch filledFromFolders() {
    return map(
        row -> {
          CaseForm found = tidied(FolderNames.read(row.parts().get(0), procedures));
          return CaseForm.BLANK
              .with(CaseField.PROCEDURE, found.get(CaseField.PROCEDURE))
              .over(row.form())
              .over(found);
        });
  }

  public boolean hasAmbiguousDates() {
    return rows.stream().anyMatch(row -> TypedDate.isAmbiguous(row.form().get(CaseField.DATE)));
  }

  /** Settles the dates that could be read two ways, as the user says. */
  public Batch withDatesRead(TypedDate.Order order) {
    return map(
        row ->
            Optional.of(row.form().get(CaseField.DATE))
                .filter(TypedDate::isAmbiguous)
                .flatMap(text -> TypedDate.parse(text, order))
                .map(date -> row.form().with(CaseField.DATE, date.toString()))
                .orElse(row.form()));
  }

  /** For each row, a sentence for each cell that stops it from being added. */
  public List<Map<CaseField, String>> problems() {
    Set<String> seen = new HashSet<>();
    List<Map<CaseField, String>> all = new ArrayList<>();
    for (ProposedCase row : rows) {
      Map<CaseField, String> problems = row.form().problems(procedures);
      if (!problems.containsKey(CaseField.ID)) {
        CaseLabel label = row.form().label();
        if (hasVideo(label)) {
          problems.put(CaseField.ID, "The project already has a case \"" + label + "\".");
        } else if (!seen.add(label.key())) {
          problems.put(CaseField.ID, "The id \"" + label + "\" is also given above.");
        }
      }
      all.add(problems);
    }
    return all;
  }

  public long bytes() {
    return sources().mapToLong(ProposedCase.Source::bytes).sum();
  }

  Stream<ProposedCase.Source> sources() {
    return rows.stream().flatMap(row -> row.parts().stream());
  }

  /** A case that was imported without video keeps its details, and is given these files. */
  Batch plus(String name, List<ProposedCase.Source> parts) {
    String id = freeId(name);
    CaseForm form =
        Optional.ofNullable(existing.get(Names.key(id)))
            .map(CaseForm::of)
            .orElseGet(
                () ->
                    new CaseForm(
                        Map.of(CaseField.ID, id, CaseField.PROCEDURE, procedures.get(0).name())));
    return with(Stream.concat(rows.stream(), Stream.of(new ProposedCase(parts, form))).toList());
  }

  Batch map(Function<ProposedCase, CaseForm> change) {
    return with(rows.stream().map(row -> row.with(change.apply(row))).toList());
  }

  /** Respells what can be read, so that the table shows how it was understood. */
  CaseForm tidied(CaseForm form) {
    CaseForm tidy =
        CaseForm.named(form.get(CaseField.PROCEDURE), procedures)
            .map(known -> form.with(CaseField.PROCEDURE, known.name()))
            .orElse(form);
    String date = form.get(CaseField.DATE);
    return date.isBlank() || form.problems(procedures).containsKey(CaseField.DATE)
        ? tidy
        : tidy.with(CaseField.DATE, TypedDate.parse(date).toString());
  }

  /** Recorders start again at VID001 on every card. */
  private String freeId(String name) {
    Set<String> taken =
        rows.stream().map(row -> Names.key(row.form().get(CaseField.ID))).collect(toSet());
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> CaseLabel.from(n == 1 ? name : name + "-" + n))
        .filter(label -> !taken.contains(label.key()) && !hasVideo(label))
        .findFirst()
        .orElseThrow()
        .text();
  }

  private boolean hasVideo(CaseLabel label) {
    return Optional.ofNullable(existing.get(label.key())).filter(Case::hasVideo).isPresent();
  }

  private Batch replace(int row, ProposedCase... others) {
    List<ProposedCase> changed = new ArrayList<>(rows);
    changed.remove(row);
    changed.addAll(row, List.of(others));
    return with(changed);
  }

  private Batch with(List<ProposedCase> changed) {
    return new Batch(changed, procedures, existing);
  }
}
