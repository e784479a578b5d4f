package org.preceptor.app.cli.teach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.cli.terminal.Seconds;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import picocli.CommandLine.Option;

/** What to change in one clip. */
final class ClipChanges {
  @Option(names = "--clip", required = true, paramLabel = "N", description = "Which clip, from 1.")
  int number;

  @Option(names = "--title", paramLabel = "TEXT", description = "Its title.")
  Optional<String> title = Optional.empty();

  @Option(names = "--notes", paramLabel = "TEXT", description = "The speaker's notes.")
  Optional<String> notes = Optional.empty();

  @Option(names = "--from", paramLabel = "SECONDS", description = "Where it starts.")
  Optional<Double> start = Optional.empty();

  @Option(names = "--to", paramLabel = "SECONDS", description = "Where it ends.")
  Optional<Double> end = Optional.empty();

  @Option(names = "--move-to", paramLabel = "N", description = "Its new place in the order.")
  Optional<Integer> place = Optional.empty();

  @Option(
      names = "--ask-phase",
      paramLabel = "SECONDS",
      description = "Have a quiz ask \"Which phase is this?\" there.")
  List<Double> askPhase = new ArrayList<>();

  @Option(
      names = "--ask-next",
      paramLabel = "SECONDS",
      description = "Have it ask \"What comes next?\" there.")
  List<Double> askNext = new ArrayList<>();

  @Option(names = "--no-questions", description = "Remove the questions that it has.")
  boolean noQuestions;

  Lesson to(Lesson lesson, Project project) {
    int index = LessonsCommand.OnLesson.index(number, lesson);
    Clip old = lesson.clips().get(index);
    Case subject = project.store().cases().find(old.subject()).orElseThrow();
    TimeRange range =
        Seconds.range(
            subject,
            start.orElse(old.range().start().seconds()),
            end.orElse(old.range().end().seconds()));
    Clip clip =
        new Clip(
            old.subject(),
            range,
            title.orElse(old.title()),
            notes.orElse(old.notes()),
            noQuestions ? List.of() : old.questions());
    for (Question.Kind kind : Question.Kind.values()) {
      for (double seconds : kind == Question.Kind.WHICH_PHASE ? askPhase : askNext) {
        if (!range.contains(Seconds.moment(subject, seconds))) {
          throw new BadInputException(
              "Clip %d runs from %s to %s seconds, so it cannot ask at %s."
                  .formatted(number, range.start().seconds(), range.end().seconds(), seconds));
        }
        clip = clip.asking(new Question(Time.ofSeconds(seconds), kind));
      }
    }
    return lesson
        .replacing(index, clip)
        .moving(index, LessonsCommand.OnLesson.index(place.orElse(number), lesson));
  }
}
