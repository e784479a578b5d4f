package org.preceptor.app.cli.teach;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Seconds;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.ClipQuery;
import org.preceptor.app.workflow.teach.ClipSearch;
import org.preceptor.app.workflow.teach.Lessons;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "lessons",
    description = "Finds clips across cases, and builds lessons of them.",
    subcommands = {
      LessonsCommand.ListLessons.class,
      LessonsCommand.Search.class,
      LessonsCommand.Add.class,
      LessonsCommand.Edit.class,
      LessonsCommand.Remove.class
    })
final class LessonsCommand {
  /** What to search for. */
  static final class QueryOptions {
    @Option(
        names = "--find",
        paramLabel = "WHAT",
        description = "phases (the default), comments or cases.")
    Optional<ClipQuery.Source> source;

    @Option(names = "--phase", paramLabel = "NAME", description = "Only this phase.")
    Optional<String> phase;

    @Option(
        names = "--at-least",
        paramLabel = "SCORE",
        description = "Only cases scored this or more.")
    Optional<Double> atLeast;

    @Option(
        names = "--at-most",
        paramLabel = "SCORE",
        description = "Only cases scored this or less.")
    Optional<Double> atMost;

    @Option(
        names = "--item",
        paramLabel = "NAME",
        description = "The rubric item that is meant (default: the overall rating).")
    Optional<String> item;

    @Option(
        names = "--words",
        paramLabel = "TEXT",
        description = "Words in the comment, or in the case's details and remarks.")
    Optional<String> words;

    boolean isEmpty() {
      return Stream.of(source, phase, atLeast, atMost, item, words).allMatch(Optional::isEmpty);
    }

    List<Clip> find(Project project) {
      ClipQuery query =
          new ClipQuery(
              source.orElse(ClipQuery.Source.PHASES),
              phase,
              item,
              atLeast,
              atMost,
              words.orElse(""));
      return new ClipSearch(project).find(query).stream().map(ClipSearch.Found::clip).toList();
    }
  }

  /** A command about one lesson, which it prints when it is done. */
  abstract static class OnLesson extends ProjectAction {
    @Parameters(index = "1", paramLabel = "LESSON", description = "The lesson's title.")
    String lesson;

    abstract Lesson change(Project project, Lessons lessons);

    @Override
    public void run(Project project, Terminal terminal) {
      LessonDocument changed =
          LessonDocument.of(
              change(project, new Lessons(project, terminal.home().settings().rater())), project);
      terminal.result(changed, changed.text());
    }

    static int index(int number, Lesson within) {
      if (number < 1 || number > within.clips().size()) {
        throw new BadInputException(
            "\"%s\" has no clip %d. The number of its clips is %d."
                .formatted(within.title(), number, within.clips().size()));
      }
      return number - 1;
    }
  }

  @Command(name = "list", description = "Lists the lessons and their clips.")
  static final class ListLessons extends ProjectAction {
    @Override
    public void run(Project project, Terminal terminal) {
      List<LessonDocument> all =
          project.store().teaching().lessons().stream()
              .map(each -> LessonDocument.of(each, project))
              .toList();
      terminal.result(
          Map.of("lessons", all),
          all.isEmpty()
              ? "There are no lessons. Make one with \"preceptor lessons add\"."
              : all.stream().map(LessonDocument::text).collect(Collectors.joining("\n")));
    }
  }

  @Command(name = "search", description = "Lists the clips that a search finds.")
  static final class Search extends ProjectAction {
    @Mixin QueryOptions query;

    @Override
    public void run(Project project, Terminal terminal) {
      List<LessonDocument.Entry> found = LessonDocument.entries(query.find(project), project);
      terminal.result(
          Map.of("clips", found),
          found.isEmpty() ? "Nothing was found." : LessonDocument.table(found));
    }
  }

  @Command(
      name = "add",
      description =
          "Adds all that a search finds, or one range, to a lesson, which is made if it is new.")
  static final class Add extends OnLesson {
    @Mixin QueryOptions query;

    @Option(
        names = "--case",
        paramLabel = "ID",
        description = "Add a range of this case, instead of searching.")
    Optional<String> id;

    @Option(
        names = "--from",
        paramLabel = "SECONDS",
        description = "Where the range starts (default: 0).")
    Optional<Double> from;

    @Option(
        names = "--to",
        paramLabel = "SECONDS",
        description = "Where it ends (default: with the case).")
    Optional<Double> to;

    @Option(names = "--title", paramLabel = "TEXT", description = "The title of what is added.")
    Optional<String> title;

    @Option(names = "--notes", paramLabel = "TEXT", description = "The speaker's notes on it.")
    Optional<String> notes;

    @Override
    Lesson change(Project project, Lessons lessons) {
      if (id.isPresent() != query.isEmpty()
          || (id.isEmpty() && (from.isPresent() || to.isPresent()))) {
        throw new BadInputException(
            "Give either a search, such as --phase NAME, or --case ID with --from and --to.");
      }
      List<Clip> clips =
          id.map(project::requireCase)
              .map(
                  subject ->
                      List.of(
                          Clip.of(
                              subject.id(),
                              Seconds.range(
                                  subject,
                                  from.orElse(0.0),
                                  to.orElse(subject.duration().seconds())),
                              "")))
              .orElseGet(() -> query.find(project));
      if (clips.isEmpty()) {
        throw new BadInputException("The search found nothing, so nothing was added.");
      }
      return lessons.add(
          lesson,
          clips.stream()
              .map(
                  clip ->
                      clip.withTitle(title.orElse(clip.title()))
                          .withNotes(notes.orElse(clip.notes())))
              .toList());
    }
  }

  @Command(name = "edit", description = "Renames a lesson, or changes one of its clips.")
  static final class Edit extends OnLesson {
    @Option(names = "--rename", paramLabel = "TITLE", description = "The lesson's new title.")
    Optional<String> rename;

    @ArgGroup(exclusive = false)
    @Nullable ClipChanges changes;

    @Override
    Lesson change(Project project, Lessons lessons) {
      return lessons.edit(
          lessons.require(lesson).id(),
          old ->
              (changes == null ? old : changes.to(old, project))
                  .withTitle(rename.orElse(old.title())));
    }
  }

  /** What to change in one clip. */
  static final class ClipChanges {
    @Option(
        names = "--clip",
        required = true,
        paramLabel = "N",
        description = "Which clip, from 1.")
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
      int index = OnLesson.index(number, lesson);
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
          .moving(index, OnLesson.index(place.orElse(number), lesson));
    }
  }

  @Command(name = "remove", description = "Removes a clip from a lesson, or deletes the lesson.")
  static final class Remove extends ProjectAction {
    @Parameters(index = "1", paramLabel = "LESSON", description = "The lesson's title.")
    String title;

    @Option(
        names = "--clip",
        paramLabel = "N",
        description = "Which clip, from 1 (default: the whole lesson).")
    Optional<Integer> clip;

    @Override
    public void run(Project project, Terminal terminal) {
      Lessons lessons = new Lessons(project, terminal.home().settings().rater());
      Lesson lesson = lessons.require(title);
      if (clip.isPresent()) {
        LessonDocument left =
            LessonDocument.of(
                lessons.edit(lesson.id(), old -> old.removing(OnLesson.index(clip.get(), old))),
                project);
        terminal.result(left, left.text());
      } else {
        lessons.delete(lesson);
        terminal.result(
            Map.of("deleted", lesson.title()), "Deleted the lesson \"" + lesson.title() + "\".");
      }
    }
  }
}
