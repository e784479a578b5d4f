package org.preceptor.app.workflow.review;

import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.preceptor.app.home.Home;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.RescuedEdits;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.history.Edit;
import org.preceptor.store.domain.history.Version;

/**
 * Saves one window's edits, on one thread, so that neither they nor anybody else's are lost. An
 * edit that the project cannot take is held until it can. One that meets a change from elsewhere
 * becomes its rival, for a person to settle.
 */
public final class Autosave {
  /**
   * How the saves stand.
   *
   * @param unsaved the edits that are held
   * @param rescued whether they would all outlast the window
   * @param rivalled whether an edit has met a change from elsewhere, since this was last asked
   */
  public record Status(List<Edit> unsaved, boolean rescued, boolean rivalled) {
    public static final Status SAVED = new Status(List.of(), true, false);
  }

  /** One author's track, or their assessment, of one case. */
  private record Slot(CaseId id, String author, Class<?> kind) {
    static Slot of(CaseId id, Work work) {
      return new Slot(id, Names.key(work.author().name()), work.getClass());
    }

    boolean fits(Edit edit) {
      return equals(of(edit.caseId(), edit.work()));
    }
  }

  private final Map<Slot, Work> known = new HashMap<>();
  private final Map<Slot, Edit> held = new LinkedHashMap<>();
  private final Store store;
  private final RescuedEdits<Edit> rescue;
  private boolean rivalled;

  public Autosave(Project project, Home home) {
    this.store = project.store();
    this.rescue = new RescuedEdits<>(home, project, Edit.class);
  }

  /** Tries the edits that an earlier window could not save, and says how many now are. */
  public int recover() {
    rescue
        .find(edit -> store.cases().find(edit.caseId()).isPresent())
        .forEach(edit -> held.put(Slot.of(edit.caseId(), edit.work()), edit));
    int found = held.size();
    retry();
    return found - held.size();
  }

  public void retry() {
    for (Edit edit : List.copyOf(held.values())) {
      try {
        write(edit);
      } catch (RuntimeException stillFailing) {
        if (!rescue.has(edit)) {
          hold(edit);
        }
      }
    }
  }

  /** Gives up the edits that are held. */
  public void discard() {
    held.clear();
    rescue.drop(any -> true);
  }

  public Status status() {
    Status status =
        new Status(
            List.copyOf(held.values()), held.values().stream().allMatch(rescue::has), rivalled);
    rivalled = false;
    return status;
  }

  /** The case as it is stored. */
  CaseWork load(CaseId id) {
    return store.work().on(id);
  }

  /** What a rater's edits start from: the case as stored, under their own edits that are held. */
  CaseWork begin(CaseId id, Author.Person rater) {
    CaseWork work = load(id);
    for (Work own : List.of(work.authoredBy(rater), assessment(work, rater))) {
      Slot slot = Slot.of(id, own);
      known.put(slot, own);
      Edit edit = held.get(slot);
      if (edit != null && fits(edit.work(), work.subject())) {
        work = work.with(edit.work());
      }
    }
    return work;
  }

  /** If this throws, the work is held. */
  void save(CaseId id, Work work) {
    Edit edit = edit(id, work);
    try {
      write(edit);
    } catch (RuntimeException failure) {
      hold(edit);
      throw failure;
    }
  }

  /** For a signature, which is given now or not at all. */
  void saveOrForget(CaseId id, Work work) {
    write(edit(id, work));
  }

  private Edit edit(CaseId id, Work work) {
    Slot slot = Slot.of(id, work);
    Edit earlier = held.get(slot);
    return new Edit(
        id, earlier == null ? Objects.requireNonNull(known.get(slot)) : earlier.before(), work);
  }

  private void hold(Edit edit) {
    Slot slot = Slot.of(edit.caseId(), edit.work());
    held.put(slot, edit);
    rescue.keep(edit, slot::fits);
  }

  private void write(Edit edit) {
    Slot slot = Slot.of(edit.caseId(), edit.work());
    known.put(slot, store.inTransaction(() -> apply(edit, slot)));
    held.remove(slot);
    rescue.drop(slot::fits);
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
    } else {
      store.work().save(edit.caseId(), (Assessment) edit.work());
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
