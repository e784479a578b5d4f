package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.timeline.Time;

class DraftCommandTest {
  @Test
  void eachSentenceComesWithItsSourceAndMoment(@TempDir Path folder) {
    Path path = folder.resolve("project");
    try (Project project = Team.project(path)) {
      CaseId id = Team.add(project, 1, 1).get(0).id();
      Comment comment = Comment.at(Time.ofSeconds(12.5), Comment.Kind.STRENGTH, "Gentle.");
      project.store().work().save(id, Team.marked(Team.A, 20));
      project.store().work().save(id, Team.scored(Team.A, 4));
      project.store().work().save(id, Team.commented(Team.A, comment));
    }

    JsonNode draft =
        Ran.in(folder, "draft", path, "op1", "--rater", Team.A.name(), "--json").json();

    assertThat(draft.fieldNames()).toIterable().containsExactly("text", "sentences");
    assertThat(draft.get("text").asText()).contains("4 of 5", "preparation (0:20 min)");
    assertThat(draft.get("sentences"))
        .map(JsonNode::toString)
        .contains(
            """
            {"text":"I noted a strength at 0:12, during preparation: “Gentle.”",\
            "source":"comment: Strength","start":12.5,"end":null}\
            """);
  }
}
