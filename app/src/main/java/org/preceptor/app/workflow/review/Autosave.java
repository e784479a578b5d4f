package org.preceptor.app.workflow.review;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.preceptor.app.home.Home;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.RescuedEdits;
import org.preceptor.app.workflow.teach.Lessons;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.history.Edit;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.json.Documents;
import org.preceptor.store.json.EarlierDocuments;

/**
 * Saves one window's edits, on one thread, so that neither they nor anybody else's are lost. An
 * edit that the project cannot take is held until it can. One that meets a change from elsewhere
 * becomes its rival, for a person to settle.
 */
public final class Autosave {
  /**
   * How the saves stand.
   *
   * @param unsaved the edits of cases that are held
   * @param lessons those that are held
   * @param rescued whether they would all outlast the window
   * @param rivalled whether an edit has met a change from elsewhere, since this was last asked
   */
  public record Status(
      List<Edit> unsaved, List<Lesson> lessons, boolean rescued, boolean rivalled) {
    public static final Status SAVED = new Status(List.of(), List.of(), true, false);
  }

  /** One author's track, their assessment, or one of their lanes, of one case. */
  private record Slot(CaseId id, String author, Class<?> kind, String lane) {
    static Slot of(CaseId id, Work work) {
      return new Slot(
          id,
          Names.key(work.author().name()),
          work.getClass(),
          work instanceof LaneMarks marks ? marks.lane() : "");
    }

    static Slot of(Edit edit) {
      return of(edit.caseId(), edit.work());
    }
  }

  /** A lesson as it was taken to be stored, and as it should be. */
  record HeldLesson(Lesson before, Lesson after, Author.Person editor) {}

  private final Map<Slot, Work> known = new HashMap<>();
  private final Store store;
  private final RescuedEdits<Edit> held;
  private final RescuedEdits<HeldLesson> lessons;
  private boolean rivalled;

  public Autosave(Project project, Home home) {
    store = project.store();
    held =
        new RescuedEdits<>(
            home, project, Edit.class, EarlierDocuments::edits, Slot::of, this::write);
    lessons =
        new RescuedEdits<>(
            home,
            project,
            HeldLesson.class,
            document -> List.of(Documents.read(document, HeldLesson.class)),
            edit -> edit.after.id(),
            edit -> new Lessons(project, edit.editor).replace(edit.before, edit.after));
  }

  /** Tries the edits that an earlier window could not save, and says how many now are. */
  public int recover() {
    return held.recover(edit -> store.cases().find(edit.caseId()).isPresent())
        + lessons.recover(
            edit -> lessons().stream().map(Lesson::id).anyMatch(edit.after.id()::equals));
  }

  public void retry() {
    held.retry();
    lessons.retry();
  }

  /** Gives up the edits that are held. */
  public void discard() {
    held.discard();
    lessons.discard();
  }

  public Status status() {
    Status status =
        new Status(
            held.all(),
            lessons.all().stream().map(HeldLesson::after).toList(),
            held.areInFiles() && lessons.areInFiles(),
            rivalled);
    rivalled = false;
    return status;
  }

  /** The stored lessons, under the edits that are held. */
  public List<Lesson> lessons() {
    return store.teaching().lessons().stream()
        .map(each -> lessons.of(each.id()).map(HeldLesson::after).orElse(each))
        .toList();
  }

  /** Changes a lesson that the editor sees as {@code shown}. If this throws, the change is held. */
  public void save(Lesson shown, UnaryOperator<Lesson> change, Author.Person editor) {
    Optional<HeldLesson> earlier = lessons.of(shown.id());
    // Made to the lesson as stored, the change undoes none that was made elsewhere.
    Lesson before = earlier.map(HeldLesson::before).orElseGet(() -> storedForm(shown));
    lessons.save(
        new HeldLesson(before, change.apply(earlier.isPresent() ? shown : before), editor));
  }

  public void delete(Lesson lesson, Author.Person editor) {
    store.teaching().delete(lesson, editor);
    lessons.forget(lesson.id());
  }

  /** The case as it is stored. */
  CaseWork load(CaseId id) {
    return store.work().on(id);
  }

  /** What a rater's edits start from: the case as stored, under their own edits that are held. */
  CaseWork begin(CaseId id, Author.Person rater) {
    CaseWork work = load(id);
    List<Work> pieces = new ArrayList<>(List.of(work.authoredBy(rater), assessment(work, rater)));
    AuthoredMarks marks = new AuthoredMarks(rater, work.marksBy(rater));
    work.subject().procedure().allLanes().forEach(lane -> pieces.add(marks.in(lane.id())));
    for (Work own : pieces) {
      Slot slot = Slot.of(id, own);
      known.put(slot, own);
      Case subject = work.subject();
      work =
          held.of(slot)
              .map(Edit::work)
              .filter(each -> fits(each, subject))
              .map(work::with)
              .orElse(work);
    }
    return work;
  }

  /** If this throws, the work is held. */
  void save(CaseId id, Work work) {
    held.save(edit(id, work));
  }

  /** For a signature, which is given now or not at all. */
  void saveOrForget(CaseId id, Work work) {
    write(edit(id, work));
    held.forget(Slot.of(id, work));
  }

  private Lesson storedForm(Lesson shown) {
    try {
      return lessons().stream()
          .filter(each -> each.id().equals(shown.id()))
          .findFirst()
          .orElse(shown);
    } catch (RuntimeException unreadable) {
      return shown;
    }
  }

  private Edit edit(CaseId id, Work work) {
    Slot slot = Slot.of(id, work);
    Work before = held.of(slot).map(Edit::before).orElseGet(() -> known.get(slot));
    if (before == null && work instanceof LaneMarks lane) {
      // The procedure has gained this lane since the sitting began.
      before = lane.with(MarkSet.EMPTY);
    }
    return new Edit(id, Objects.requireNonNull(before), work);
  }

  private void write(Edit edit) {
    Slot slot = Slot.of(edit);
    known.put(slot, store.inTransaction(() -> apply(edit, slot)));
  }

  private Work apply(Edit edit, Slot slot) {
    Work stored = stored(edit);
    List<Version> heads =
        stored.equals(edit.before()) || stored.equals(edit.work())
            ? List.of()
            : store.versions().latest(edit.caseId()).stream()
                .filter(each -> slot.equals(Slot.of(each.caseId(), each.work())))
                .toList();
    if (!heads.isEmpty()) {
      store.versions().receive(rival(edit, heads));
      rivalled = true;
    } else if (edit.work() instanceof AuthoredTrack track) {
      store.work().save(edit.caseId(), track);
    } else if (edit.work() instanceof LaneMarks lane) {
      store.work().save(edit.caseId(), lane);
    } else {
      store.work().save(edit.caseId(), (Assessment) edit.work());
    }
    boolean signature = edit.work() instanceof Assessment scored && scored.isSigned();
    if (!signature && !stored.equals(edit.work())) {
      store.assignments().setSubmitted(edit.caseId(), edit.work().author(), false);
    }
    return stored(edit);
  }

  /**
   * It follows this window's last version if that still stands, or else what the other replaced.
   */
  private static Version rival(Edit edit, List<Version> heads) {
    Version latest = heads.get(0);
    List<UUID> ancestors =
        heads.stream()
            .filter(each -> each.work().equals(edit.before()))
            .findFirst()
            .map(own -> Stream.concat(Stream.of(own.id()), own.ancestors().stream()).toList())
            .orElse(latest.ancestors());
    Instant time = Collections.max(List.of(Instant.now(), latest.time().plusMillis(1)));
    Work work = edit.work();
    return new Version(
        UUID.randomUUID(), edit.caseId(), work, work.author(), time, latest.begun(), ancestors);
  }

  private Work stored(Edit edit) {
    if (edit.work() instanceof LaneMarks lane) {
      return lane.with(store.work().lane(edit.caseId(), lane.author(), lane.lane()).marks());
    }
    CaseWork work = store.work().byPeopleOn(edit.caseId());
    Author author = edit.work().author();
    return edit.work() instanceof AuthoredTrack
        ? work.authoredBy(author)
        : assessment(work, author);
  }

  private static Assessment assessment(CaseWork work, Author rater) {
    return work.assessmentBy(rater).orElseGet(() -> Assessment.blank(rater));
  }

  private static boolean fits(Work work, Case subject) {
    try {
      subject.check(work);
      return true;
    } catch (BadInputException protocolChanged) {
      return false;
    }
  }
}
