package org.preceptor.store.sqlite;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.api.CaseStore;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.history.Revision;
import org.preceptor.store.domain.history.Revision.Kind;

final class SqliteWork implements WorkStore {
  private final Database database;
  private final CaseStore cases;
  private final Journal journal;

  SqliteWork(Database database, CaseStore cases, Journal journal) {
    this.database = database;
    this.cases = cases;
    this.journal = journal;
  }

  @Override
  public CaseWork on(CaseId id) {
    return database.read(
        sql ->
            work(
                sql,
                id,
                journal.newestFirst(sql, id, Kind.MODEL_MARKS, AuthoredMarks.class),
                journal.newestFirst(sql, id, Kind.PHASE_RUN, PhaseRun.class),
                journal.newestFirst(sql, id, Kind.DRAFT_REPORT, DraftReport.class)));
  }

  @Override
  public CaseWork byPeopleOn(CaseId id) {
    return database.read(sql -> work(sql, id, List.of(), List.of(), List.of()));
  }

  @Override
  public List<CaseWork> byPeople() {
    return database.read(
        sql -> {
          var tracks = journal.ofEveryCase(sql, Kind.TRACK, AuthoredTrack.class);
          var assessments = journal.ofEveryCase(sql, Kind.ASSESSMENT, Assessment.class);
          var lanes = journal.ofEveryCase(sql, Kind.MARKS, LaneDocuments.Stored.class);
          var chosen = journal.ofEveryCase(sql, Kind.REFERENCE, Author.class);
          Set<CaseId> stale = StaleConsensus.all(sql);
          return cases.all().stream()
              .map(
                  each ->
                      new CaseWork(
                          each,
                          tracks.getOrDefault(each.id(), List.of()),
                          assessments.getOrDefault(each.id(), List.of()),
                          AuthoredMarks.gather(
                              lanes.getOrDefault(each.id(), List.of()).stream()
                                  .map(lane -> LaneDocuments.whole(sql, each.id(), lane))
                                  .toList()),
                          List.of(),
                          List.of(),
                          List.of(),
                          chosen.getOrDefault(each.id(), List.of()).stream().findFirst(),
                          stale.contains(each.id())))
              .toList();
        });
  }

  @Override
  public Set<CaseId> analysed() {
    return database
        .texts(
            "SELECT e.case_id " + Journal.CURRENT + "e.kind IN (?, ?, ?)",
            Kind.PHASE_RUN,
            Kind.MODEL_MARKS,
            Kind.DRAFT_REPORT)
        .stream()
        .map(CaseId::parse)
        .collect(Collectors.toSet());
  }

  @Override
  public List<Author.Model> models() {
    return database
        .texts(
            "SELECT name FROM authors WHERE id IN (SELECT e.owner_id "
                + Journal.CURRENT
                + "e.kind IN (?, ?, ?)) ORDER BY name",
            Kind.PHASE_RUN,
            Kind.MODEL_MARKS,
            Kind.DRAFT_REPORT)
        .stream()
        .map(Author.Model::new)
        .toList();
  }

  @Override
  public void save(CaseId id, AuthoredTrack track) {
    if (track.author() instanceof Author.Model) {
      throw new IllegalArgumentException("A model's track is saved with its run");
    }
    database.update(
        sql -> {
          CaseWork work = byPeopleOn(id);
          work.subject().procedure().check(track.track());
          AuthoredTrack stored = work.authoredBy(track.author());
          if (!stored.track().equals(track.track())
              || !stored.begunFrom().equals(track.begunFrom())) {
            journal.appendOwn(sql, id, Kind.TRACK, track.author(), track);
          }
        });
  }

  @Override
  public void save(CaseId id, Assessment assessment) {
    database.update(
        sql -> {
          CaseWork work = byPeopleOn(id);
          work.subject().check(assessment);
          if (!work.assessments().contains(assessment)) {
            journal.appendOwn(sql, id, Kind.ASSESSMENT, assessment.rater(), assessment);
          }
        });
  }

  @Override
  public void save(CaseId id, AuthoredMarks marks) {
    database.update(
        sql -> {
          cases.require(id).procedure().check(marks.marks());
          Author author = marks.author();
          if (author instanceof Author.Model) {
            journal.appendOwn(sql, id, Kind.MODEL_MARKS, author, marks);
          } else {
            Stream.of(marks.marks(), byPeopleOn(id).marksBy(author))
                .flatMap(each -> each.lanes().stream())
                .distinct()
                .forEach(lane -> save(id, marks.in(lane)));
          }
        });
  }

  @Override
  public void save(CaseId id, LaneMarks lane) {
    if (lane.author() instanceof Author.Model) {
      throw new IllegalArgumentException("A model's marks are saved whole");
    }
    database.update(
        sql -> {
          cases.require(id).check(lane);
          if (!lane(id, lane.author(), lane.lane()).marks().equals(lane.marks())) {
            journal.append(sql, id, lane, lane.author());
          }
        });
  }

  @Override
  public LaneMarks lane(CaseId id, Author author, String lane) {
    return database
        .read(
            sql ->
                journal.lanes(
                    sql, id, stored -> stored.author().is(author) && stored.lane().equals(lane)))
        .stream()
        .findFirst()
        .orElseGet(() -> new LaneMarks(author, lane, MarkSet.EMPTY));
  }

  @Override
  public void save(CaseId id, PhaseRun run) {
    database.update(
        sql -> {
          cases.require(id).procedure().check(run.track());
          journal.appendOwn(sql, id, Kind.PHASE_RUN, run.model(), run);
        });
  }

  @Override
  public void save(CaseId id, DraftReport report) {
    database.update(
        sql ->
            journal.appendOwn(
                sql, cases.require(id).id(), Kind.DRAFT_REPORT, report.model(), report));
  }

  @Override
  public void revise(Case subject, List<? extends Work> work, Author editor) {
    CaseId id = subject.id();
    database.update(
        sql -> {
          CaseWork before = on(id);
          if (!before.subject().procedure().poolsWith(subject.procedure())) {
            before
                .phaseRuns()
                .forEach(run -> journal.withdraw(sql, id, Kind.PHASE_RUN, run.model(), editor));
          }
          for (AuthoredMarks each : before.modelMarks()) {
            if (!before.subject().procedure().poolsWith(subject.procedure())
                || !subject.procedure().fits(each.marks())) {
              journal.withdraw(sql, id, Kind.MODEL_MARKS, each.author(), editor);
            }
          }
          if (!before.subject().rubric().poolsWith(subject.rubric())) {
            before
                .reports()
                .forEach(
                    draft -> journal.withdraw(sql, id, Kind.DRAFT_REPORT, draft.model(), editor));
          }
          for (Work each : work) {
            subject.check(each);
            if (!before.byPeople().contains(each)) {
              journal.append(sql, id, each, editor);
            }
          }
          cases.save(subject, editor);
        });
  }

  @Override
  public void saveConsensus(CaseId id, List<? extends Work> agreed, Author editor) {
    database.update(
        sql -> {
          CaseWork before = byPeopleOn(id);
          for (Work each : agreed) {
            before.subject().check(each);
            if (before.staleConsensus() || !before.byPeople().contains(each)) {
              journal.append(sql, id, each, editor);
            }
          }
        });
  }

  @Override
  public void chooseReference(CaseId id, Author.Person rater, Author editor) {
    database.update(
        sql -> {
          if (byPeopleOn(id).chosenRater().filter(rater::is).isEmpty()) {
            journal.appendShared(sql, id, Kind.REFERENCE, editor, rater);
          }
        });
  }

  @Override
  public List<Revision> history(CaseId id) {
    return database.read(sql -> RevisionTable.of(sql, id));
  }

  private CaseWork work(
      Handle sql,
      CaseId id,
      List<AuthoredMarks> modelMarks,
      List<PhaseRun> runs,
      List<DraftReport> reports) {
    return new CaseWork(
        cases.require(id),
        journal.oldestFirst(sql, id, Kind.TRACK, AuthoredTrack.class),
        journal.oldestFirst(sql, id, Kind.ASSESSMENT, Assessment.class),
        AuthoredMarks.gather(journal.lanes(sql, id, any -> true)),
        modelMarks,
        runs,
        reports,
        journal.oldestFirst(sql, id, Kind.REFERENCE, Author.class).stream().findFirst(),
        StaleConsensus.in(sql, id));
  }
}
