package org.preceptor.app.cli.teach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.Seconds;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.teaching.Question;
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

  @Option(
      names = "--ask",
      arity = "3",
      paramLabel = "SECONDS QUESTION ANSWER",
      hideParamSyntax = true,
      description = "Ask a question of your own there.")
  List<String> ask = new ArrayList<>();

  @Option(names = "--text", paramLabel = "TEXT", description = "A slide's text.")
  Optional<String> text = Optional.empty();

  @Option(names = "--pair", description = "Put it side by side with the next clip.")
  boolean pair;

  @Option(names = "--split", description = "Make a pair two clips again.")
  boolean split;

  Lesson to(Lesson lesson, Project project) {
    int index = LessonsCommand.OnLesson.index(number, lesson);
    Lesson apart = split ? lesson.splitting(index) : lesson;
    Lesson joined = apart.replacing(index, changed(apart.items().get(index), project));
    joined = pair ? joined.pairing(index) : joined;
    LessonItem item = joined.items().get(index);
    return joined
        .replacing(
            index, item.withTitle(title.orElse(item.title())).withNotes(notes.orElse(item.notes())))
        .moving(index, LessonsCommand.OnLesson.index(place.orElse(number), joined));
  }

  private LessonItem changed(LessonItem item, Project project) {
    if (text.isPresent() && !(item instanceof LessonSlide)) {
      throw new BadInputException("Number " + number + " is not a slide, so it has no text.");
    }
    if (item instanceof Clip clip) {
      return changedClip(clip, project);
    }
    if (start.isPresent()
        || end.isPresent()
        || noQuestions
        || Stream.of(askPhase, askNext, ask).anyMatch(each -> !each.isEmpty())) {
      throw new BadInputException(
          "Number "
              + number
              + " is a slide or a pair. Only a lone clip is trimmed or has questions.");
    }
    return item instanceof LessonSlide slide ? slide.withText(text.orElse(slide.text())) : item;
  }

  private Clip changedClip(Clip old, Project project) {
    Case subject = project.store().cases().find(old.subject()).orElseThrow();
    TimeRange range =
        Seconds.range(
            subject,
            start.orElse(old.range().start().seconds()),
            end.orElse(old.range().end().seconds()));
    Clip clip = (noQuestions ? old.withQuestions(List.of()) : old).withRange(range);
    List<Question> added = new ArrayList<>();
    askPhase.forEach(
        seconds ->
            added.add(new Question(Seconds.moment(subject, seconds), Question.Kind.WHICH_PHASE)));
    askNext.forEach(
        seconds ->
            added.add(new Question(Seconds.moment(subject, seconds), Question.Kind.WHAT_NEXT)));
    for (int at = 0; at < ask.size(); at += 3) {
      added.add(
          Question.of(
              Seconds.moment(subject, seconds(ask.get(at))), ask.get(at + 1), ask.get(at + 2)));
    }
    for (Question question : added) {
      if (!range.contains(question.moment())) {
        throw new BadInputException(
            "Clip %d runs from %s to %s seconds, so it cannot ask at %s."
                .formatted(
                    number,
                    range.start().seconds(),
                    range.end().seconds(),
                    question.moment().seconds()));
      }
      clip = clip.asking(question);
    }
    return clip;
  }

  private static double seconds(String typed) {
    try {
      return Double.parseDouble(typed);
    } catch (NumberFormatException e) {
      throw new BadInputException(
          "--ask starts with a number of seconds, not \"" + typed + "\".", e);
    }
  }
}
