package org.preceptor.app.workflow.exchange;

import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.ImportLog;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;

/** Takes back an import of phases, marks or scores. */
public final class UndoImport {
  private final Project project;

  /**
   * What was undone.
   *
   * @param restored the ids of the cases that are as they were before
   * @param removed those of the cases that the import had made
   * @param kept those whose imported work has been edited since, and was left alone
   */
  public record Result(
      String undone, List<String> restored, List<String> removed, List<String> kept) {
    public String sentence() {
      return "Undone: "
          + undone
          + "."
          + (restored.isEmpty() ? "" : " Cases put back as they were: " + restored.size() + ".")
          + (removed.isEmpty() ? "" : " Cases removed: " + removed.size() + ".");
    }

    /** A sentence for each thing that the user should check. */
    public List<String> notes() {
      return kept.isEmpty()
          ? List.of()
          : List.of(
              "These have been worked on since, and were left as they are: "
                  + String.join(", ", kept)
                  + ".");
    }
  }

  public UndoImport(Project project) {
    this.project = project;
  }

  /** The imports that can be undone, the latest first. */
  public List<ImportLog.Entry> candidates() {
    return project.store().imports().all();
  }

  /** Undoes the import of this number, or else the latest. */
  public Result run(Optional<Long> number, Author editor) {
    long chosen =
        number
            .or(() -> candidates().stream().findFirst().map(ImportLog.Entry::number))
            .orElseThrow(() -> new BadInputException("There is no import to undo."));
    ImportLog.Undone undone =
        project.store().imports().undo(chosen, editor, project.features()::holdsAnyOf);
    return new Result(
        undone.entry().description(),
        ids(undone.restored()),
        ids(undone.removed()),
        ids(undone.kept()));
  }

  private static List<String> ids(List<CaseLabel> labels) {
    return labels.stream().sorted().map(CaseLabel::text).toList();
  }
}
