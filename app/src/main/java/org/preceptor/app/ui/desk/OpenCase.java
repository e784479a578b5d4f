package org.preceptor.app.ui.desk;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.Offer;
import org.preceptor.app.ui.kit.UndoHistory;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.app.workflow.cases.EditCase;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.review.Autosave;
import org.preceptor.app.workflow.review.ReviewCase;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.Plural;

/** The case on show, and the way to save the rater's work on it. */
public final class OpenCase {
  private static final String READ_ONLY = "You have signed this case. Choose Amend to change it.";

  private final ObjectProperty<Optional<CaseId>> wanted = absent();
  private final ObjectProperty<Optional<CaseWork>> work = absent();
  private final ObjectProperty<Optional<Case>> subject = absent();
  private final ObjectProperty<Optional<ReviewSession>> sitting = absent();
  private final ObjectProperty<Optional<TimeRange>> selection = absent();
  private final ObjectProperty<Autosave.Status> saving =
      new SimpleObjectProperty<>(Autosave.Status.SAVED);
  private final BooleanProperty signed = new SimpleBooleanProperty();
  private final UndoHistory history;
  private final Project project;
  private final Autosave saves;
  private final Notices notices;
  private final Offer showConflicts;
  private final ObservableValue<Author.Person> rater;
  private final Catalogue catalogue;
  private final Background inOrder;
  private int openings;
  private boolean closed;

  OpenCase(
      Project project,
      ObservableValue<Author.Person> rater,
      Catalogue catalogue,
      Services services,
      Offer showConflicts) {
    this.showConflicts = showConflicts;
    this.project = project;
    this.saves = new Autosave(project, services.home());
    this.notices = services.notices();
    this.history = new UndoHistory(notices, () -> sitting.get().isPresent());
    this.rater = rater;
    this.catalogue = catalogue;
    this.inOrder = services.inOrder();
    signed.subscribe((was, now) -> notices.withdraw(READ_ONLY));
    rater.subscribe((was, now) -> wanted.get().ifPresent(this::open));
  }

  /** The case that was asked for last, which may still be on its way from the store. */
  public ObservableValue<Optional<CaseId>> wanted() {
    return wanted;
  }

  public ObservableValue<Optional<Case>> subject() {
    return subject;
  }

  /**
   * Everybody's work on the case, as stored and as far as blind mode shows it. It trails the
   * rater's own edits by one save.
   */
  public ObservableValue<Optional<CaseWork>> work() {
    return work;
  }

  /**
   * What the rater's edits start from. It is empty from the moment that another case or rater is
   * asked for, so that no edit can slip in between that case being read and being shown.
   */
  public ObservableValue<Optional<ReviewSession>> sitting() {
    return sitting;
  }

  /**
   * The range that the rater has picked out, on frame times. It is what gets looped, adopted from a
   * model or commented on, and it is dropped when a case is opened.
   */
  public ObjectProperty<Optional<TimeRange>> selection() {
    return selection;
  }

  /** All that the rater has done to the case since they opened, or signed, it. */
  public UndoHistory history() {
    return history;
  }

  /** Shows cases' details as they have just been saved, as a step that can be undone. */
  public void detailsSaved(List<Case> before, List<Case> after) {
    if (!before.equals(after)) {
      history.record(
          after.size() == 1
              ? "the change to the details of " + after.get(0).label()
              : "the change to " + after.size() + " cases' details",
          before,
          after,
          this::restore);
    }
    readAgain();
  }

  /** Whether the rater has signed the case, or is doing so, which makes it read-only for them. */
  public BooleanProperty signed() {
    return signed;
  }

  /** Whether the rater may change their work. If not, they are told why. */
  public boolean admitsEdit() {
    if (signed.get()) {
      notices.problems(List.of(READ_ONLY));
    }
    return !signed.get();
  }

  /** The edits, of any case or lesson, that could not be saved and are being held. */
  public ObservableValue<Autosave.Status> saving() {
    return saving;
  }

  /** Saves what an earlier window could not. It must come before any case is opened. */
  public void recover() {
    inOrder.call(
        saves::recover,
        count -> {
          if (count > 0) {
            notices.goodNews(
                "Recovered " + Plural.of(count, "change") + " that could not be saved last time.");
          }
        });
    askHowSavesStand();
  }

  /** Reads or saves in turn with the case's own saves. What fails is held: see {@link #saving}. */
  public void withSaves(Consumer<Autosave> work) {
    inOrder.run(() -> work.accept(saves));
    askHowSavesStand();
  }

  /** Tries the held edits again, and says nothing if they still fail. */
  public void retry() {
    withSaves(Autosave::retry);
  }

  /** Gives the held edits up, and shows what is stored. */
  public void discardUnsaved() {
    startAfreshAfter(saves::discard, this::askHowSavesStand);
  }

  public void open(CaseId id) {
    read(id);
    // Only now, since leaving a case finishes what was half edited in it.
    history.clear();
  }

  private void restore(List<Case> cases) {
    EditCase editing = new EditCase(project, rater.getValue());
    inOrder.run(
        () ->
            editing.saveAll(cases.stream().collect(Collectors.toMap(each -> each, CaseForm::of))));
    readAgain();
  }

  private void readAgain() {
    catalogue.reload(() -> {});
    wanted.get().ifPresent(this::read);
  }

  private void read(CaseId id) {
    if (closed) {
      return;
    }
    selection.set(Optional.empty());
    sitting.set(Optional.empty());
    wanted.set(Optional.of(id));
    int opening = ++openings;
    Author.Person person = rater.getValue();
    inOrder.call(
        review(id, person)::begin,
        stored -> {
          if (opening == openings) {
            CaseWork loaded = catalogue.blindMode().over(stored);
            show(loaded);
            sitting.set(Optional.of(new ReviewSession(person, loaded)));
          }
        });
  }

  /**
   * Reads everything again after the rater's own work has been changed from outside, or cases have
   * gone. The open case stays open if it is still there.
   */
  public void startAfresh() {
    sitting.set(Optional.empty());
    catalogue.reload(
        () -> {
          List<CaseId> listed = catalogue.all().stream().map(each -> each.subject().id()).toList();
          wanted
              .get()
              .filter(listed::contains)
              .or(() -> listed.stream().findFirst())
              .ifPresentOrElse(this::open, this::showNone);
        });
  }

  /** Leaves the case, makes a change that may remove it, and starts afresh whatever came of it. */
  public void startAfreshAfter(Runnable change, Runnable onSuccess) {
    sitting.set(Optional.empty());
    inOrder.run(change, onSuccess);
    startAfresh();
  }

  /** Reads a case again after something other than the rater has changed it. */
  public void reload(CaseId id) {
    if (!closed) {
      inOrder.call(review(id, rater.getValue())::load, this::refresh);
    }
  }

  /** If the save fails, the track is held: see {@link #saving}. */
  public void save(ReviewSession during, AuthoredTrack track) {
    ReviewCase review = review(during);
    inOrder.call(
        () -> {
          review.saveTrack(track.track(), track.begunFrom());
          return review.load();
        },
        this::refresh);
    askHowSavesStand();
  }

  /** {@code outcome} is given the assessment as stored, or nothing if it could not be. */
  public void save(
      ReviewSession during, Assessment assessment, Consumer<Optional<Assessment>> outcome) {
    ReviewCase review = review(during);
    store(during, assessment, review::saveAssessment, outcome);
  }

  /** {@code outcome} is told whether the lane was stored. If not, it is held. */
  public void save(ReviewSession during, LaneMarks lane, Consumer<Boolean> outcome) {
    ReviewCase review = review(during);
    inOrder.call(
        () -> {
          review.saveLane(lane.lane(), lane.marks());
          return review.load();
        },
        stored -> {
          refresh(stored);
          outcome.accept(true);
        },
        () -> outcome.accept(false));
    askHowSavesStand();
  }

  /** Like {@link #save(ReviewSession, Assessment, Consumer)}, with the rater's signature. */
  public void sign(
      ReviewSession during, Assessment assessment, Consumer<Optional<Assessment>> outcome) {
    ReviewCase review = review(during);
    store(
        during,
        assessment,
        own -> {
          List<String> warnings = review.sign(own);
          inOrder.post(() -> notices.problems(warnings));
        },
        outcome);
  }

  /** In blind mode, without the names of the case's files, which may be the trainee's. */
  String discreet(String sentence) {
    String said = sentence;
    if (catalogue.blindMode().worn().get()) {
      for (VideoPart part : subject.get().map(Case::parts).orElse(List.of())) {
        said =
            said.replace(part.path().toString(), "The video")
                .replace(InputFiles.name(part.path()), "the video");
      }
    }
    return said;
  }

  void close() {
    closed = true;
    openings++;
    sitting.set(Optional.empty());
    wanted.set(Optional.empty());
  }

  private void store(
      ReviewSession during,
      Assessment assessment,
      Consumer<Assessment> write,
      Consumer<Optional<Assessment>> outcome) {
    ReviewCase review = review(during);
    inOrder.call(
        () -> {
          write.accept(assessment);
          return review.load();
        },
        stored -> {
          refresh(stored);
          outcome.accept(Optional.of(stored.assessmentBy(during.rater()).orElse(assessment)));
        },
        () -> outcome.accept(Optional.empty()));
    askHowSavesStand();
  }

  private void askHowSavesStand() {
    inOrder.call(
        saves::status,
        status -> {
          saving.set(status);
          if (status.rivalled()) {
            notices.problem(
                "Your work on a case was also changed by another window or a script. Both versions"
                    + " are kept, for you to choose between.",
                showConflicts);
          }
        });
  }

  private void refresh(CaseWork stored) {
    CaseWork visible = catalogue.blindMode().over(stored);
    catalogue.update(visible);
    if (wanted.get().equals(Optional.of(stored.subject().id()))) {
      show(visible);
    }
  }

  private void showNone() {
    wanted.set(Optional.empty());
    work.set(Optional.empty());
    subject.set(Optional.empty());
  }

  private void show(CaseWork stored) {
    subject.set(Optional.of(stored.subject()));
    work.set(Optional.of(stored));
  }

  private ReviewCase review(ReviewSession during) {
    return review(during.subject().id(), during.rater());
  }

  private ReviewCase review(CaseId id, Author.Person person) {
    return new ReviewCase(project, saves, id, person, Clock.systemUTC());
  }

  private static <T> ObjectProperty<Optional<T>> absent() {
    return new SimpleObjectProperty<>(Optional.empty());
  }
}
