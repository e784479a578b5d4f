package org.preceptor.app.workflow.teach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.preceptor.app.workflow.teach.redact.Classroom.CALOT;
import static org.preceptor.app.workflow.teach.redact.Classroom.CLIPPING;
import static org.preceptor.app.workflow.teach.redact.Classroom.phase;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.teach.ClipQuery.Source;
import org.preceptor.app.workflow.teach.redact.InAClassroom;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class ClipSearchTest extends InAClassroom {
  @Test
  void aPhaseIsFoundInTheCasesScoredHighlyEnough() {
    room.rate(room.add("low", 10, phase(CLIPPING, 0, 0.2)), 3);
    room.rate(room.add("high", 11, phase(CALOT, 0, 0.2), phase(CLIPPING, 0.2, 0.4)), 4);
    room.add("unscored", 12, phase(CLIPPING, 0, 0.2));

    assertThat(find(Source.PHASES, "clipping & cutting", Optional.of(4.0), ""))
        .extracting(
            found -> found.subject().label().text(),
            found -> found.clip().range(),
            found -> found.clip().title())
        .containsExactly(tuple("high", TimeRange.ofSeconds(0.2, 0.4), "Clipping and cutting"));
    assertThat(find(Source.PHASES, CLIPPING, Optional.empty(), "")).hasSize(3);
    assertThatThrownBy(() -> find(Source.PHASES, "Clippping", Optional.empty(), ""))
        .hasMessageContaining("The phases are: Preparation");
  }

  @Test
  void aCommentGivesItsRangeOrTheTimeAroundItsMoment() {
    room.rate(
        room.add("one", 200, phase(CALOT, 0, 8)),
        3,
        Comment.at(Time.ofSeconds(2), Comment.Kind.IMPROVE, "Bleeding\nhere."),
        new Comment(
            Time.ofSeconds(3),
            Optional.of(Time.ofSeconds(4)),
            Comment.Kind.STRENGTH,
            Optional.empty(),
            "The bleeding is stopped."),
        Comment.at(Time.ofSeconds(5), Comment.Kind.IMPROVE, "Slow."));

    assertThat(find(Source.COMMENTS, CALOT, Optional.empty(), "BLEEDING"))
        .extracting(found -> found.clip().range(), found -> found.clip().title())
        .containsExactly(
            tuple(TimeRange.ofSeconds(0, 7), "Bleeding here."),
            tuple(TimeRange.ofSeconds(3, 4), "The bleeding is stopped."));
  }

  @Test
  void aModelsPhasesAreUsedOnlyWhereNobodyHasMarkedAnyAndAreCalledADraft() {
    PhaseRun run =
        new PhaseRun(new Author.Model("m"), new Track(List.of(phase(CLIPPING, 0, 0.2))), List.of());
    room.project.store().work().save(room.add("marked", 10, phase(CALOT, 0, 0.4)).id(), run);
    room.project.store().work().save(room.add("unmarked", 11).id(), run);

    List<ClipSearch.Found> found = find(Source.PHASES, CLIPPING, Optional.empty(), "");

    assertThat(found)
        .extracting(each -> each.subject().label().text(), ClipSearch.Found::draft)
        .containsExactly(tuple("unmarked", true));
    assertThat(
            new Staging(room.project, Pseudonyms.NONE)
                .stage(found.get(0).clip(), (activity, fraction) -> {})
                .exhibit()
                .draftNote())
        .contains("Draft by m");
  }

  @Test
  void wordsThatNameAPhaseOrAMarkGiveJustThatByPeopleOrElseByTheModel() {
    LaneLabel clipper = new LaneLabel(Lane.INSTRUMENTS, "Clipper");
    Author.Model model = new Author.Model("m");
    Case marked = room.add("marked", 25, phase(CALOT, 0, 0.4), phase(CLIPPING, 0.4, 1));
    Case unmarked = room.add("unmarked", 26);
    WorkStore work = room.project.store().work();
    room.rate(marked, 3, Comment.at(Time.ZERO, Comment.Kind.NOTE, "Clipping was slow."));
    Mark noted =
        Mark.over(clipper, TimeRange.ofSeconds(0.5, 0.6))
            .withDetail(MarkDetail.NONE.withNote("Misfired."));
    work.save(marked.id(), new AuthoredMarks(Team.B, MarkSet.EMPTY.with(noted)));
    MarkSet drafted =
        MarkSet.EMPTY
            .with(Mark.over(clipper, TimeRange.ofSeconds(0.1, 0.2)))
            .with(Mark.over(clipper, TimeRange.ofSeconds(0.3, 0.4)));
    for (Case each : List.of(marked, unmarked)) {
      work.save(each.id(), new PhaseRun(model, new Track(List.of(phase(CALOT, 0, 1))), List.of()));
      work.save(each.id(), new AuthoredMarks(model, drafted));
    }

    assertThat(named("clipper"))
        .containsExactly("marked Clipper 0.5 0.6", "unmarked Clipper (draft by m) 0.1 0.4");
    assertThat(named("Clipping")).containsExactly("marked Clipping and cutting 0.4 1.0");
    assertThat(named("misfired")).containsExactly("marked Clipper 0.5 0.6");
    assertThat(named("slow")).as("only a comment has it").hasSize(2);
    assertThat(find(Source.MARKS, CALOT, Optional.empty(), ""))
        .extracting(ClipSearch.Found::draft)
        .containsExactly(true);
    assertThat(CaseSummary.of(work.on(marked.id()), Time.ZERO, true).searchable())
        .contains("clipper: misfired");
  }

  private List<String> named(String words) {
    return new ClipSearch(room.project)
            .find(
                new ClipQuery(
                    Source.PHASES,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    words))
            .stream()
            .map(
                each ->
                    "%s %s %s %s"
                        .formatted(
                            each.subject().label(),
                            each.clip().title(),
                            each.clip().range().start().seconds(),
                            each.clip().range().end().seconds()))
            .toList();
  }

  private List<ClipSearch.Found> find(
      Source source, String phase, Optional<Double> atLeast, String words) {
    return new ClipSearch(room.project)
        .find(
            new ClipQuery(
                source, Optional.of(phase), Optional.empty(), atLeast, Optional.empty(), words));
  }
}
