package org.preceptor.store.domain.benchmark;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.TemplateText;
import org.preceptor.store.domain.Work;

/** What a rater may know of a case in blind mode: its video, and their own work. */
public final class Blinding {
  private static final int CODE_DIGITS = 8;

  private Blinding() {}

  /** Stands in for the label, which may name the trainee. It is the same on every computer. */
  public static CaseLabel code(CaseId id) {
    return new CaseLabel("case-" + id.toString().substring(0, CODE_DIGITS));
  }

  /** Under its code, and without the trainee, the training year, the date or the difficulty. */
  public static Case of(Case subject) {
    return subject.withLabel(code(subject.id())).withDetails(CaseDetails.NONE);
  }

  /** Without anything by another rater or by a model. */
  public static CaseWork of(CaseWork work, Author rater) {
    return new CaseWork(
        of(work.subject()),
        work.tracks().stream().filter(each -> each.author().is(rater)).toList(),
        work.assessmentBy(rater).stream().toList(),
        work.marks().stream().filter(each -> each.author().is(rater)).toList(),
        List.of(),
        List.of(),
        List.of(),
        Optional.empty(),
        false);
  }

  /** Whether a piece of work is the rater's own, and neither names nor quotes a model. */
  public static boolean maySend(Work work, Author rater) {
    boolean showsModel =
        (work instanceof AuthoredTrack marked && marked.begunFrom().isPresent())
            || (work instanceof LaneMarks lane && lane.marks().isAssisted())
            || (work instanceof Assessment scored
                && (scored.decision().isPresent()
                    || (scored.isTemplated()
                        && scored.templated().stream().anyMatch(TemplateText::quotesModel))));
    return work.author().is(rater) && !showsModel;
  }
}
