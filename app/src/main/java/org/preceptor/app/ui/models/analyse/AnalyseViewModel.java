package org.preceptor.app.ui.models.analyse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.LiveDraft;
import org.preceptor.app.ui.desk.LiveTimeline;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.workflow.models.analyse.AnalyseCases;
import org.preceptor.app.workflow.models.analyse.AnalysisRequest;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Track;

/** Runs the current models, and shows each result as it arrives. */
public final class AnalyseViewModel {
  private final Desk desk;
  private final Notices notices;
  private final DownloadQuestion download;
  private final List<CaseId> waiting = new ArrayList<>();
  private boolean closed;

  public AnalyseViewModel(Desk desk) {
    this.desk = desk;
    notices = desk.services().notices();
    download = new DownloadQuestion(desk.services().slow());
    desk.onClose(download::close);
    desk.onClose(() -> closed = true);
    // What is live goes once what was stored, if the job got that far, has been read back.
    desk.modelJob()
        .progress()
        .subscribe(
            (was, now) -> {
              if (now.isEmpty()) {
                desk.services().inOrder().run(() -> {}, this::goOn);
              }
            });
  }

  /** Whether the open case's procedure has a model that the rater may know of. */
  ObservableValue<Boolean> hasModel() {
    return desk.blindMode()
        .worn()
        .flatMap(blind -> desk.models().kinds().map(kinds -> !blind && !kinds.isEmpty()));
  }

  public ObservableValue<Boolean> canAnalyse() {
    return Bindings.createBooleanBinding(
        () -> desk.modelJob().progress().getValue().isEmpty() && openVideo().isPresent(),
        desk.modelJob().progress(),
        desk.openCase().subject());
  }

  public void analyseOpenCase() {
    openVideo().ifPresent(subject -> start(AnalysisRequest.of(List.of(subject))));
  }

  /** Analyses cases that have just been added, as soon as no model is at work. */
  public void analyse(List<Case> added) {
    added.forEach(each -> waiting.add(each.id()));
    startWaiting();
  }

  void analyseAll() {
    start(new AnalysisRequest(Optional.empty(), Map.of()));
  }

  /** Asks the user on a sheet, for any job that turns out to need a download. */
  public Consent consent() {
    return download;
  }

  WordingViewModel wording() {
    return new WordingViewModel(desk, this::start);
  }

  DownloadQuestion download() {
    return download;
  }

  private Optional<Case> openVideo() {
    return desk.openCase().subject().getValue().filter(Case::hasVideo);
  }

  private void start(AnalysisRequest request) {
    start(() -> request);
  }

  private void start(Supplier<AnalysisRequest> request) {
    AnalyseCases analysis = new AnalyseCases(desk.project(), desk.services().weights());
    desk.modelJob()
        .start(
            download,
            controls -> analysis.run(request.get(), controls, new Results()),
            this::report);
  }

  private void report(AnalyseCases.Outcome outcome) {
    notices.problems(outcome.failures());
    if (outcome.analysed().size() > 1) {
      notices.goodNews("Analysed " + outcome.analysed().size() + " cases.");
    }
  }

  private void goOn() {
    desk.liveDraft().set(Optional.empty());
    desk.liveTimeline().set(Optional.empty());
    startWaiting();
  }

  private void startWaiting() {
    if (!closed && !waiting.isEmpty() && !desk.modelJob().busy().getValue()) {
      List<CaseId> ids = List.copyOf(waiting);
      waiting.clear();
      start(() -> asTheyAreNow(ids));
    }
  }

  /** While it waited, a case may have been deleted, or given another procedure. */
  private AnalysisRequest asTheyAreNow(List<CaseId> ids) {
    List<Case> cases =
        ids.stream().map(desk.project().store().cases()::find).flatMap(Optional::stream).toList();
    if (cases.isEmpty()) {
      throw new CancellationException("The cases have been deleted.");
    }
    return AnalysisRequest.of(cases);
  }

  /** Hears from the job's thread. */
  private final class Results implements AnalyseCases.Listener {
    private final Map<CaseId, String> written = new HashMap<>();

    @Override
    public void timelineSoFar(Case subject, String model, Track track) {
      LiveTimeline timeline = new LiveTimeline(subject, model, track);
      desk.services().slow().post(() -> desk.liveTimeline().set(Optional.of(timeline)));
    }

    @Override
    public void timelineStored(Case subject, PhaseRun run) {
      reload(subject);
    }

    @Override
    public void reportText(Case subject, String model, String piece) {
      LiveDraft draft =
          new LiveDraft(subject.id(), model, written.merge(subject.id(), piece, String::concat));
      desk.services().slow().post(() -> desk.liveDraft().set(Optional.of(draft)));
    }

    @Override
    public void reportStored(Case subject, DraftReport report) {
      reload(subject);
    }

    @Override
    public void failed() {
      desk.services().slow().post(() -> desk.liveTimeline().set(Optional.empty()));
    }

    @Override
    public void nothingNew() {
      desk.services()
          .slow()
          .post(
              () ->
                  notices.goodNews(
                      "Already analysed by these models, so the results are the same."));
    }

    private void reload(Case subject) {
      desk.services().slow().post(() -> desk.openCase().reload(subject.id()));
    }
  }
}
