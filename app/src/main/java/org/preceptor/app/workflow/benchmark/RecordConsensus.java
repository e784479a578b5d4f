package org.preceptor.app.workflow.benchmark;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Work;

/** Saves what the raters have agreed on, beside their own work, which stays as it is. */
public final class RecordConsensus {
  private final Store store;
  private final Author editor;

  /** The history names the editor as the one who recorded it. */
  public RecordConsensus(Project project, Author editor) {
    this.store = project.store();
    this.editor = editor;
  }

  /** Passes over a track or an assessment that says nothing. */
  public void save(CaseId id, Optional<AuthoredTrack> track, Optional<Assessment> assessment) {
    List<Work> agreed =
        Stream.<Work>concat(
                track.filter(each -> !each.track().isEmpty()).stream(),
                assessment.filter(each -> !each.isBlank()).stream())
            .toList();
    if (!agreed.stream().map(Work::author).allMatch(Reference.CONSENSUS::is)) {
      throw new IllegalArgumentException("A consensus never replaces a rater's own work");
    }
    store.inTransaction(
        () -> {
          Case subject = store.cases().find(id).orElseThrow();
          if (agreed.isEmpty()) {
            throw new BadInputException(subject.label() + " has no work to agree on.");
          }
          store.work().saveConsensus(id, agreed, editor);
          return subject;
        });
  }
}
