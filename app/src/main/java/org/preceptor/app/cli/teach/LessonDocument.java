package org.preceptor.app.cli.teach;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** A lesson as the command line prints it. */
record LessonDocument(String title, double duration, List<Entry> clips) {
  record Asked(double time, String question) {}

  record Entry(
      @JsonProperty("case") String subject,
      double start,
      double end,
      String title,
      String notes,
      List<Asked> questions) {}

  static LessonDocument of(Lesson lesson, Project project) {
    return new LessonDocument(
        lesson.title(), lesson.length().seconds(), entries(lesson.clips(), project));
  }

  static List<Entry> entries(List<Clip> clips, Project project) {
    Map<CaseId, String> labels =
        project.store().cases().all().stream()
            .collect(Collectors.toMap(Case::id, each -> each.label().text()));
    return clips.stream()
        .map(
            clip ->
                new Entry(
                    labels.getOrDefault(clip.subject(), ""),
                    clip.range().start().seconds(),
                    clip.range().end().seconds(),
                    clip.title(),
                    clip.notes(),
                    clip.questions().stream()
                        .map(each -> new Asked(each.moment().seconds(), each.kind().words()))
                        .toList()))
        .toList();
  }

  static String table(List<Entry> entries) {
    List<List<String>> rows = new ArrayList<>();
    for (Entry each : entries) {
      rows.add(
          List.of(
              rows.size() + 1 + ".",
              each.subject(),
              TimeRange.ofSeconds(each.start(), each.end()).clock(),
              each.title()));
    }
    return Columns.of("  ", rows);
  }

  String text() {
    return title + " (" + Time.ofSeconds(duration).clock() + ")\n" + table(clips);
  }
}
