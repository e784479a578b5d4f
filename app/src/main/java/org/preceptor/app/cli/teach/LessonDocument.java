package org.preceptor.app.cli.teach;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** A lesson as the command line prints it. */
record LessonDocument(String title, double duration, List<Entry> clips) {
  record Asked(
      double time,
      String question,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> answer) {}

  record Words(String text, boolean picture) {}

  /** A pair is its left clip's place, with both under {@code pair}. A slide has no case. */
  record Entry(
      @JsonProperty("case") String subject,
      double start,
      double end,
      String title,
      String notes,
      List<Asked> questions,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Entry> pair,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Words> slide) {
    String source() {
      return slide.isPresent()
          ? "(slide)"
          : pair.isEmpty() ? subject : subject + " beside " + pair.get(1).subject;
    }
  }

  static LessonDocument of(Lesson lesson, Project project) {
    return new LessonDocument(
        lesson.title(), lesson.length().seconds(), entries(lesson.items(), project));
  }

  static List<Entry> entries(List<? extends LessonItem> items, Project project) {
    Map<CaseId, String> labels =
        project.store().cases().all().stream()
            .collect(Collectors.toMap(Case::id, each -> each.label().text()));
    return items.stream().map(item -> entry(item, labels)).toList();
  }

  private static Entry entry(LessonItem item, Map<CaseId, String> labels) {
    if (item instanceof LessonSlide slide) {
      return new Entry(
          "",
          0,
          slide.length().seconds(),
          slide.title(),
          slide.notes(),
          List.of(),
          List.of(),
          Optional.of(new Words(slide.text(), slide.picture().isPresent())));
    }
    Clip first = item.clips().get(0);
    boolean alone = item instanceof Clip;
    return new Entry(
        labels.getOrDefault(first.subject(), ""),
        first.range().start().seconds(),
        first.range().end().seconds(),
        item.title(),
        item.notes(),
        alone
            ? first.questions().stream()
                .map(
                    each ->
                        new Asked(
                            each.moment().seconds(),
                            each.words(),
                            each.own().map(Question.Own::answer)))
                .toList()
            : List.of(),
        alone ? List.of() : item.clips().stream().map(side -> entry(side, labels)).toList(),
        Optional.empty());
  }

  static String table(List<Entry> entries) {
    List<List<String>> rows = new ArrayList<>();
    for (Entry each : entries) {
      rows.add(
          List.of(
              rows.size() + 1 + ".",
              each.source(),
              TimeRange.ofSeconds(each.start(), each.end()).clock(),
              each.title()));
    }
    return Columns.of("  ", rows);
  }

  String text() {
    return title + " (" + Time.ofSeconds(duration).clock() + ")\n" + table(clips);
  }
}
