package org.preceptor.app.workflow.review;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.app.report.ReportedMark;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.domain.history.SignedReport.Still;
import org.preceptor.store.domain.timeline.Time;

/** A project's signed reports, with the stills that seal their pictures in. */
final class SignedReports {
  private final Store store;
  private final RedactedVideos videos;

  SignedReports(Project project) {
    store = project.store();
    videos = new RedactedVideos(project);
  }

  /** Every signed version of a case's report, the first first. */
  List<SignedReport> of(CaseId id) {
    store.signedReports().sealTheRest();
    return store.signedReports().of(id);
  }

  /** Saves a signature and all that it stands under, or neither. */
  void seal(CaseWork work, Assessment signed, Runnable save, Consumer<String> warnings) {
    // Before the transaction, which would keep every rater from saving while the video is read.
    List<Still> stills = stills(work.subject(), work.with(signed), warnings).orElse(List.of());
    CaseId id = work.subject().id();
    store.inTransaction(
        () -> {
          List<SignedReport> others = of(id);
          save.run();
          store
              .signedReports()
              .keep(sealOf(store.work().on(id), signed, others).withStills(stills));
          return signed;
        });
  }

  /** With no stills yet. It is not kept. A draft that nobody decided on is no part of it. */
  SignedReport sealOf(CaseWork work, Assessment signed, List<SignedReport> others) {
    boolean decided =
        work.assessments().stream()
            .flatMap(each -> each.decision().stream())
            .anyMatch(made -> work.latestReport().filter(made::isAbout).isPresent());
    return SignedReport.of(decided ? work : work.withoutDrafts(), signed, others)
        .after(EarlierCases.before(work, store));
  }

  /** One that was sealed late takes its stills the first time that its video can be read. */
  List<Still> stillsOf(SignedReport report, Case subject, Consumer<String> warnings) {
    Optional<List<Still>> stills = report.stills();
    if (stills.isEmpty()) {
      stills = stills(subject, report.work(), warnings);
      stills.ifPresent(taken -> store.signedReports().keep(report.withStills(taken)));
    }
    return stills.orElse(List.of());
  }

  /** Those that a report of this work shows, or nothing if the video cannot be read. */
  Optional<List<Still>> stills(Case subject, CaseWork work, Consumer<String> warnings) {
    List<Time> moments = ReportedMark.stillsFor(work);
    if (moments.isEmpty() || !subject.hasVideo()) {
      return Optional.of(List.of());
    }
    try {
      return Optional.of(
          videos.stills(subject, moments).entrySet().stream()
              .map(
                  each ->
                      new Still(each.getKey(), Base64.getEncoder().encodeToString(each.getValue())))
              .toList());
    } catch (BadInputException unreadable) {
      warnings.accept("The report has no stills. " + unreadable.getMessage());
      return Optional.empty();
    }
  }
}
