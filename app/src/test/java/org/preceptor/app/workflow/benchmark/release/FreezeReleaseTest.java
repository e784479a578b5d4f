package org.preceptor.app.workflow.benchmark.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.benchmark.Adjudication;
import org.preceptor.app.workflow.benchmark.InATeam;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CarriedGoal;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Severity;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.timeline.Time;

class FreezeReleaseTest extends InATeam {
  private static final Author.Model MODEL = new Author.Model("model-1");

  @Test
  void aTestCaseHoldsNoWorkThatBeganFromAModelUnlessThatIsAskedFor() {
    List<Case> cases = Team.add(project, 5, 5);
    for (Case each : cases) {
      store
          .work()
          .save(
              each.id(),
              new AuthoredTrack(Team.A, Team.marked(Team.A, 5).track(), Optional.of(MODEL)));
    }
    assertThat(plan(false).obstacle().orElseThrow().problem()).contains("began from a model");
    assertThat(plan(true).obstacle()).isEmpty();

    store.work().save(cases.get(3).id(), Team.marked(Team.B, 9));
    new FreezeRelease(project).freeze("v1", plan(false));

    assertThat(store.releases().require("v1").on(Release.Side.TEST))
        .singleElement()
        .satisfies(work -> assertThat(work.tracks()).containsExactly(Team.marked(Team.B, 9)));
  }

  @Test
  void whatIsMissingOrInconsistentIsListedWithItsCases() {
    List<Case> cases = Team.add(project, 8, 8);
    cases
        .subList(1, 8)
        .forEach(
            each ->
                store
                    .work()
                    .revise(
                        each,
                        List.of(
                            Team.scored(Team.A, 1).withNarrative("Test text."),
                            Team.marked(Team.A, 5)),
                        Team.LEAD));
    store.cases().save(cases.get(1).withDetails(CaseDetails.NONE), Team.LEAD);
    store.cases().save(cases.get(2).withTrainee("Trainee 4"), Team.LEAD);
    store.work().save(cases.get(4).id(), Team.scored(Team.B, 5));
    store.work().save(cases.get(5).id(), Team.scored(Team.A, 1));
    store
        .cases()
        .save(
            cases
                .get(6)
                .withRubric(
                    new Rubric(
                        "osats",
                        2,
                        "OSATS",
                        new Scale(1, 9),
                        Team.OSATS.items(),
                        Team.OSATS.overall(),
                        "")),
            Team.LEAD);

    assertThat(plan(false).findings())
        .extracting(Finding::sentence)
        .containsExactly(
            "Nobody has marked or scored it: op1.",
            "It follows OSATS version 2, which cannot be pooled with OSATS version 1: op7.",
            "The trainee is unknown, so the same person may end up on two sides: op2.",
            "A trainee's name is spelt in several ways, which are kept on one side: op3, op4.",
            "There is no video: op2, op3, op4, op5, op6 and 1 more.",
            "There is no narrative: op6.",
            "The raters are far apart, and there is no consensus: op5.");
  }

  @Test
  void anExportNamesNobodyAndNeverWritesOverAnything() throws IOException {
    for (Case each : Team.add(project, 5, 5)) {
      store.cases().save(each.withTrainee("Zygmunt" + each.label()), Team.LEAD);
      store
          .work()
          .save(
              each.id(),
              Team.scored(Team.A, 2).withNarrative("Zygmunt" + each.label() + " did well."));
    }
    String checksum = new FreezeRelease(project).freeze("v1", plan(false)).checksum();
    Path out = folder.resolve("out");

    List<Path> files =
        new ExportRelease(project, "v1", false, false)
            .write(Destination.of(project, out, Destination.AGREED), (activity, share) -> {});

    assertThat(files)
        .allSatisfy(file -> assertThat(file).content().doesNotContain("Zygmunt", "rater-a"));
    assertThat(Files.readAllLines(out.resolve("train.jsonl")))
        .hasSize(3)
        .allMatch(line -> line.contains("did well."));
    assertThat(out.resolve("README.md"))
        .content()
        .contains(checksum, "path: test.jsonl", "no case has two raters");
    assertThatThrownBy(
            () ->
                new ExportRelease(project, "v1", true, false)
                    .write(
                        Destination.of(project, out, Destination.AGREED), (activity, share) -> {}))
        .hasMessageContaining("new or empty");
  }

  @Test
  void marksTakeoversAndTheDebriefAreExportedWithCodesInAllTheirText() throws IOException {
    Stroke written =
        new Stroke(
            Time.ZERO,
            Stroke.Tool.TEXT,
            Stroke.Ink.WHITE,
            List.of(new Spot(0.5, 0.25)),
            "Zygmunt's hook");
    Mark bleeding =
        Mark.at(new LaneLabel(Lane.EVENTS, "Bleeding"), Time.ofSeconds(7))
            .withDetail(
                MarkDetail.NONE
                    .withNote("Zygmunt tore it.")
                    .withSeverity(Optional.of(Severity.MINOR))
                    .withDrawing(List.of(written)));
    Debrief debrief =
        Debrief.NONE
            .withGoals(List.of("Zygmunt should retract."))
            .withCarriedGoals(List.of(new CarriedGoal("Zygmunt clips.", true)))
            .withAutonomy(Autonomy.NONE.withOverall(Optional.of(Autonomy.Level.ACTIVE_HELP)));
    List<Case> cases = Team.add(project, 5, 5);
    cases.forEach(
        each ->
            store.work().save(each.id(), new AuthoredMarks(Team.B, MarkSet.EMPTY.with(bleeding))));
    store
        .work()
        .revise(
            cases.get(0).withTrainee("Zygmunt"),
            List.of(
                Team.scored(Team.A, 2).withDebrief(none -> debrief),
                Team.tookOver(Team.A, 1, 2),
                Team.commented(
                    Team.A,
                    Comment.at(Time.ZERO, Comment.Kind.NOTE, "Here.")
                        .withDrawing(List.of(written)))),
            Team.LEAD);
    new FreezeRelease(project).freeze("v1", plan(false));

    StringBuilder all = new StringBuilder();
    for (Path file :
        new ExportRelease(project, "v1", false, false)
            .write(
                Destination.of(project, folder.resolve("out"), Destination.AGREED),
                (activity, share) -> {})) {
      all.append(Files.readString(file));
    }

    assertThat(all.toString().replace('"', '\''))
        .doesNotContain("Zygmunt", "rater-b")
        .contains(
            "'label':'Bleeding','start':7.0,'end':null",
            "'severity':'minor'",
            " tore it.",
            "'path':[{'x':0.5,'y':0.25}]",
            "'takeovers':[{'start':1.0,'end':2.0}]",
            "'autonomy':'active_help'",
            " should retract.",
            "'met':true");
  }

  @Test
  void eachRatersTextAndTheAgreedOneAreApartAndNoneRecitesAScore() {
    Case subject = Team.add(project, 1, 1).get(0);
    Runnable agree =
        () ->
            store
                .work()
                .save(
                    subject.id(),
                    Adjudication.of(store.work().on(subject.id()), Counting.USUAL)
                        .proposedAssessment());
    Supplier<ReleaseRecord> record =
        () -> ReleaseRecord.of(store.work().on(subject.id()), new Naming(Pseudonyms.NONE));
    store.work().save(subject.id(), Team.scored(Team.A, 2));
    assertThat(record.get().report()).isEmpty();

    store
        .work()
        .save(subject.id(), Team.scored(Team.A, 2).withNarrative("Overall rating 2 of 5. Rough."));
    store.work().save(subject.id(), Team.scored(Team.B, 3).withNarrative("Slow."));
    assertThat(record.get().overall()).hasValue(2.5);
    assertThat(record.get().report()).isEqualTo("Rough.");
    assertThat(record.get().narratives())
        .extracting(ReleaseRecord.Narrative::text)
        .containsExactly("Rough.", "Slow.");

    agree.run();
    assertThat(record.get().agreedNarrative()).as("the two, end to end").isEmpty();
    assertThat(record.get().report()).isEqualTo("Rough.");

    store
        .work()
        .save(subject.id(), Team.scored(Reference.CONSENSUS, 3).withNarrative("Rough and slow."));
    assertThat(record.get().agreedNarrative()).contains("Rough and slow.");
    assertThat(record.get().report()).isEqualTo("Rough and slow.");
    assertThat(record.get().narratives()).hasSize(2);
  }

  private ReleasePlan plan(boolean assisted) {
    return new FreezeRelease(project)
        .plan(new FreezeRelease.Request(Optional.empty(), SplitRule.usual(1), assisted));
  }
}
