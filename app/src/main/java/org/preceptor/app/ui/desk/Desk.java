package org.preceptor.app.ui.desk;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.preceptor.app.download.Consent;
import org.preceptor.app.jobs.ProgressMeter;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Offer;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.analyse.KeptFindings;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;

/** An open project, as its panes share it. It holds state and no controls. */
public final class Desk {
  /** Where work on videos says how far it is. It throws once the user has cancelled. */
  public interface Steps {
    void progress(String activity, double fraction);
  }

  private final ObjectProperty<Optional<LiveDraft>> liveDraft =
      new SimpleObjectProperty<>(Optional.empty());
  private final OptionalProperty<LiveTimeline> liveTimeline = new OptionalProperty<>();
  private final ObjectProperty<List<Path>> offered = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Optional<Path>> arriving =
      new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty quickStart = new SimpleBooleanProperty();
  private final BooleanProperty fullScreen = new SimpleBooleanProperty();
  private final List<Runnable> closers = new ArrayList<>();
  private final List<Runnable> savers = new ArrayList<>();
  private final Map<NextStep, Runnable> steps = new EnumMap<>(NextStep.class);
  private final Project project;
  private Consumer<Runnable> guard = Runnable::run;
  private final Services services;
  private final ObjectProperty<Author.Person> rater;
  private final Catalogue cases;
  private final OpenCase openCase;
  private final CachedFindings findings;
  private final DraftPhases draftPhases;

  private final CurrentModels models;
  private final JobSlot modelJob;
  private final JobSlot trainingJob;
  private final JobSlot videoJob;

  /** Takes the project over, and closes it in {@link #close}. */
  public Desk(Project project, Author.Person firstRater, Services services) {
    this.project = project;
    this.services = services;
    rater = new SimpleObjectProperty<>(firstRater);
    cases = new Catalogue(project, rater, services.inOrder());
    openCase = new OpenCase(project, rater, cases, services, offer(NextStep.CONFLICTS));
    findings = new CachedFindings(new KeptFindings(project), openCase.work(), services.slow());
    draftPhases = new DraftPhases(openCase, findings, rater, services.slow());

    models = new CurrentModels(new Models(project), openCase.subject(), services.inOrder());
    modelJob = new JobSlot(services);
    modelJob
        .progress()
        .subscribe(
            (was, now) -> {
              if (now.isEmpty()) {
                findings.lookAgain();
              }
            });
    trainingJob = modelJob.beside();
    videoJob = new JobSlot(services);
    rater.subscribe((was, now) -> cases.reload(this::takeOver));
    services.notices().rewordWith(openCase::discreet);
    blindMode()
        .worn()
        .subscribe(
            (was, now) -> {
              if (now && openCase.wanted().getValue().isPresent()) {
                // Those still on show were meant for whoever could see everything.
                services.notices().clear();
              }
              lookAgain();
            });
  }

  public Project project() {
    return project;
  }

  public Services services() {
    return services;
  }

  public ObjectProperty<Author.Person> rater() {
    return rater;
  }

  public Catalogue cases() {
    return cases;
  }

  public OpenCase openCase() {
    return openCase;
  }

  public CachedFindings findings() {
    return findings;
  }

  public DraftPhases draftPhases() {
    return draftPhases;
  }

  public BlindMode blindMode() {
    return cases.blindMode();
  }

  /** The same keys, but a command added through them is absent in blind mode. */
  public Keys unlessBlind(Keys keys) {
    return keys.when(blindMode().worn().not());
  }

  /** Says what takes the step, for whichever pane or notice offers it. */
  public void provide(NextStep step, Runnable action) {
    steps.put(step, action);
  }

  public Offer offer(NextStep step) {
    return new Offer(step.title(), () -> Objects.requireNonNull(steps.get(step)).run());
  }

  public CurrentModels models() {
    return models;
  }

  /** Where models are trained, which can take all night and must hold nothing else up. */
  public JobSlot trainingJob() {
    return trainingJob;
  }

  /** Where models run on cases. */
  public JobSlot modelJob() {
    return modelJob;
  }

  /** Where videos are added, which need not wait for a model. */
  public JobSlot videoJob() {
    return videoJob;
  }

  /** The report that a model is writing now, for whichever case. */
  public ObjectProperty<Optional<LiveDraft>> liveDraft() {
    return liveDraft;
  }

  /** The timeline that a model is filling in now, for whichever case. */
  public ObjectProperty<Optional<LiveTimeline>> liveTimeline() {
    return liveTimeline;
  }

  /** Whether the video has the whole screen, so that the panes around it stand aside. */
  public BooleanProperty fullScreen() {
    return fullScreen;
  }

  /** Lists the cases, and opens the one given, or else the rater's next, or else the first. */
  public void showCase(Optional<CaseId> id) {
    cases.reload(() -> id.filter(this::mayShow).or(this::firstCase).ifPresent(openCase::open));
  }

  /** A case is opened once the project has been read, so the first reading needs no second. */
  private void lookAgain() {
    openCase
        .wanted()
        .getValue()
        .ifPresent(
            open -> {
              openCase.open(open);
              cases.reload(this::keepToTheList);
            });
  }

  /** The case that somebody else left open may just have been seen with its trainee. */
  private void takeOver() {
    if (blindMode().worn().get()) {
      firstCase().ifPresent(openCase::open);
    }
  }

  private void keepToTheList() {
    if (openCase.wanted().getValue().filter(open -> !mayShow(open)).isPresent()) {
      firstCase().ifPresent(openCase::open);
    }
  }

  private boolean mayShow(CaseId id) {
    return !blindMode().worn().get()
        || cases.all().stream().anyMatch(each -> each.subject().id().equals(id));
  }

  private Optional<CaseId> firstCase() {
    return cases
        .queue()
        .after(Optional.empty())
        .or(() -> cases.all().stream().findFirst().map(first -> first.subject().id()));
  }

  /**
   * Lists the cases again. The rater is never taken away from an open one, though it may just have
   * gained its video.
   */
  public void casesChanged() {
    openCase
        .wanted()
        .getValue()
        .ifPresentOrElse(
            open -> cases.reload(() -> openCase.reload(open)), () -> showCase(Optional.empty()));
  }

  /** The files that have just been chosen or dropped, for the table of proposed cases to take. */
  public ObjectProperty<List<Path>> offered() {
    return offered;
  }

  /** Whether the videos on offer go in with no question. It lasts until the first is playing. */
  public BooleanProperty quickStart() {
    return quickStart;
  }

  /** The first of the videos that are being added, which has no case until it has been read. */
  public ObjectProperty<Optional<Path>> arriving() {
    return arriving;
  }

  /** Starts work in the {@link #videoJob}, or says that other work is there and returns false. */
  public <T> boolean withVideos(Function<Steps, T> work, Consumer<T> onResult) {
    if (videoJob.busy().getValue()) {
      services
          .notices()
          .problems(
              List.of("Other videos are still being read. Try again when that has finished."));
      return false;
    }
    videoJob.start(
        Consent.WITHHELD,
        controls -> {
          ProgressMeter meter = new ProgressMeter(controls.progress());
          return work.apply(
              (activity, fraction) -> {
                controls.cancellation().check();
                meter.progress(activity, fraction);
              });
        },
        onResult);
    return true;
  }

  /** Runs {@code saver} whenever all that has been typed must be in the store. */
  public void onFlush(Runnable saver) {
    savers.add(saver);
  }

  /** Puts unsaved typing ahead of whatever is next asked of {@link Services#inOrder}. */
  public void flush() {
    savers.forEach(Runnable::run);
  }

  /** Runs {@code next} once all that has been typed is in the store. */
  public void afterSaving(Runnable next) {
    flush();
    services.inOrder().run(() -> {}, next);
  }

  /** {@code asker} is handed the closing of the project, and runs it unless the user objects. */
  public void beforeClosing(Consumer<Runnable> asker) {
    Consumer<Runnable> earlier = guard;
    guard = close -> earlier.accept(() -> asker.accept(close));
  }

  /** Runs {@code close} once the user has agreed to lose whatever cannot be saved for them. */
  public void askToClose(Runnable close) {
    guard.accept(close);
  }

  /** Runs {@code closer} while the project can still be saved to. */
  public void onClose(Runnable closer) {
    closers.add(closer);
  }

  /** Saves what is unsaved, stops the jobs, closes the project, and then runs {@code next}. */
  public void close(Runnable next) {
    flush();
    closers.forEach(Runnable::run);
    openCase.close();
    services.notices().rewordWith(UnaryOperator.identity());
    videoJob.cancel();
    trainingJob.leave();
    modelJob.stopThen(
        () -> trainingJob.stopThen(() -> videoJob.stopThen(() -> closeProject(next))));
  }

  private void closeProject(Runnable next) {
    services
        .inOrder()
        .call(
            () -> {
              Optional<String> failure = project.backups().refresh();
              project.close();
              return failure;
            },
            failure -> {
              services.notices().problems(failure.stream().toList());
              next.run();
            },
            next);
  }
}
