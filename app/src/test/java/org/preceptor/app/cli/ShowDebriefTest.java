package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.Severity;
import org.preceptor.store.domain.timeline.Time;

class ShowDebriefTest extends InProject {
  private static final SafetyCheck CHECK = Team.PROCEDURE.checks().get(0);

  @BeforeEach
  void review() {
    try (Project project = Project.open(project())) {
      CaseId id = Team.add(project, 1, 1).get(0).id();
      WorkStore work = project.store().work();
      work.save(id, Team.scored(Team.A, 3).withDebrief(none -> Team.DEBRIEF));
      Mark still = Mark.at(CHECK.still("Back"), Time.ofSeconds(61));
      work.save(id, new LaneMarks(Team.A, Lane.CHECKS, MarkSet.EMPTY.with(still)));
      Mark spill =
          Mark.at(Team.PROCEDURE.laneLabel("Bile spill").orElseThrow(), Time.ofSeconds(5))
              .withDetail(
                  MarkDetail.NONE.withSeverity(Optional.of(Severity.MINOR)).withNote("Sucked out."))
              .adoptedFrom(new Author.Model("m"));
      work.save(id, new LaneMarks(Team.A, Lane.EVENTS, MarkSet.EMPTY.with(spill)));
    }
  }

  @Test
  void theJsonNamesEveryPartOfIt() throws IOException {
    JsonNode shown = show("op1");

    assertThat(shown.at("/assessments/0/debrief"))
        .isEqualTo(
            json(
                """
                {"checks": [{"check": "critical-view", "outcome": "bailed_out",
                             "criteria": {"The hepatocystic triangle is cleared": 1}}],
                 "autonomy": "passive_help", "autonomyByPhase": {"ClippingCutting": "active_help"},
                 "goals": ["Expose the plate"], "carriedGoals": [{"text": "Slow down", "met": false}]}
                """));
    assertThat(shown.at("/selfAssessments"))
        .isEqualTo(
            json(
                """
                [{"rater": "rater-a", "scores": {"Respect for tissue": 2},
                  "autonomy": "supervision_only", "reflection": "I rushed."}]
                """));
    assertThat(shown.at("/marks/0"))
        .isEqualTo(
            json(
                """
                {"author": "rater-a", "kind": "human", "lane": "events", "label": "Bile spill",
                 "start": 5.0, "end": null, "severity": "minor", "note": "Sucked out.", "begunFrom": "m"}
                """));
  }

  @Test
  void plainShowPrintsIt() {
    assertThat(run("show", "op1").out().lines().map(Names::tidy))
        .containsSubsequence(
            "Assessment by rater-a (not signed)",
            "Critical view of safety Not achieved, and bailed out (safe)",
            "The hepatocystic triangle is cleared 1 of 2",
            "Back still 1:01",
            "Autonomy Passive help",
            Team.PROCEDURE.phase("ClippingCutting").orElseThrow().name() + " Active help",
            "Goal not met Slow down",
            "Next goal Expose the plate",
            "The trainee's self-assessment, given to rater-a",
            "Respect for tissue 2",
            "Autonomy Supervision only",
            "I rushed.");
  }

  private static JsonNode json(String text) throws IOException {
    return new ObjectMapper().readTree(text);
  }
}
