package org.preceptor.app.cli.teach;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Seconds;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.Lessons;
import org.preceptor.app.workflow.teach.SlidePictures;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonSlide;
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
      LessonsCommand.AddSlide.class,
      LessonsCommand.Edit.class,
      LessonsCommand.Remove.class
    })
final class LessonsCommand {

  /** A command about one lesson, which it prints when it is done. */
  abstract static class OnLesson extends ProjectAction {
    @Parameters(index = "1", paramLabel = "LESSON", description = "The lesson's title.")
    String lesson;

    abstract Lesson change(Project project, Lessons lessons);

    @Override
    public void run(Project project, Terminal terminal) {
      LessonDocument changed =
          LessonDocument.of(change(project, new Lessons(project, terminal.rater())), project);
      terminal.result(changed, changed.text());
    }

    static int index(int number, Lesson within) {
      if (number < 1 || number > within.items().size()) {
        throw new BadInputException(
            "\"%s\" has no clip %d. The number of its clips is %d."
                .formatted(within.title(), number, within.items().size()));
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

  @Command(name = "slide", description = "Adds a slide of words, a picture or both to a lesson.")
  static final class AddSlide extends OnLesson {
    @Option(names = "--title", paramLabel = "TEXT", description = "Its heading.")
    String title = "";

    @Option(names = "--text", paramLabel = "TEXT", description = "Its words.")
    String text = "";

    @Option(names = "--picture", paramLabel = "FILE", description = "A PNG or a JPEG.")
    Optional<Path> picture;

    @Override
    Lesson change(Project project, Lessons lessons) {
      if (title.isBlank() && text.isBlank() && picture.isEmpty()) {
        throw new BadInputException("Give the slide a --title, a --text or a --picture.");
      }
      LessonSlide slide = LessonSlide.BLANK.withTitle(title).withText(text);
      return project
          .store()
          .inTransaction(
              () ->
                  lessons.add(
                      lesson,
                      List.of(slide.withPicture(picture.map(new SlidePictures(project)::add)))));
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
      Lessons lessons = new Lessons(project, terminal.rater());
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
