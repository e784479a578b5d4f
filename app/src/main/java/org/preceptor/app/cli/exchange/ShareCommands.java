package org.preceptor.app.cli.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.ControlC;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Proofreading;
import org.preceptor.app.cli.terminal.ScreeningNotes;
import org.preceptor.app.cli.terminal.Seconds;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.report.Report;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.Lessons;
import org.preceptor.app.workflow.teach.redact.ScreenVideos;
import org.preceptor.app.workflow.teach.share.ExportClip;
import org.preceptor.app.workflow.teach.share.ExportFeedback;
import org.preceptor.app.workflow.teach.share.ExportLesson;
import org.preceptor.app.workflow.teach.share.ExportTimelines;
import org.preceptor.app.workflow.teach.share.ShareOptions;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The subcommands of {@code export} whose files are for people outside the project. */
final class ShareCommands {
  private ShareCommands() {}

  /** An export that is de-identified unless it is told otherwise. */
  abstract static class Share extends ProjectAction {
    @Option(
        names = "--out",
        required = true,
        paramLabel = "FILE",
        description = "The file to write.")
    Path out;

    @Option(names = "--keep-names", description = "Use real names instead of pseudonyms.")
    boolean keepNames;

    void print(Terminal terminal, List<String> notes) {
      notes.forEach(terminal::note);
      terminal.result(Map.of("files", List.of(out)), "Wrote " + out);
    }
  }

  /** An export that holds video. */
  abstract static class ShareVideo extends Share {
    @Option(
        names = "--overlays",
        split = ",",
        paramLabel = "NAME",
        description = "Any of ribbon, title, drawings and model, or none (default: all but model).")
    List<String> overlays = new ArrayList<>();

    @Option(names = "--keep-sound", description = "Keep the sound, which may hold names.")
    boolean keepSound;

    ShareOptions sharing(boolean notes) {
      Set<Overlay> named =
          overlays.stream()
              .filter(name -> !Names.key(name).equals("none"))
              .map(ShareVideo::overlay)
              .collect(Collectors.toSet());
      return new ShareOptions(
          overlays.isEmpty() ? Overlay.USUAL : named, keepSound, keepNames, notes);
    }

    void write(Terminal terminal, Function<Monitor, List<String>> export) {
      List<String> notes = ControlC.monitored(terminal, export);
      print(terminal, Stream.concat(notes.stream(), Stream.of(ScreenVideos.CAUTION)).toList());
    }

    private static Overlay overlay(String name) {
      return Stream.of(Overlay.values())
          .filter(each -> each.name().equalsIgnoreCase(name.strip()))
          .findFirst()
          .orElseThrow(
              () ->
                  new BadInputException(
                      "There is no overlay \""
                          + name
                          + "\". Choose from ribbon, title, drawings and model, or none."));
    }
  }

  @Command(
      name = "clip",
      description =
          "Writes a stretch of a case as an MP4, with its masks and no sound or metadata.")
  static final class OfClip extends ShareVideo {
    @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
    String id;

    @Option(
        names = "--from",
        required = true,
        paramLabel = "SECONDS",
        description = "The first frame is the one showing then.")
    double from;

    @Option(
        names = "--to",
        required = true,
        paramLabel = "SECONDS",
        description = "The last frame is the one showing just before.")
    double to;

    @Option(names = "--title", paramLabel = "TEXT", description = "Words to show on it.")
    String title = "";

    @Override
    public void run(Project project, Terminal terminal) {
      Case subject = project.requireCase(id);
      Clip clip = Clip.of(subject.id(), Seconds.clip(subject, from, to), title);
      Proofreading.require(sharing(false).review(project, clip), terminal);
      ScreeningNotes.print(project, List.of(clip), terminal);
      write(
          terminal,
          monitor -> {
            new ExportClip(project, sharing(false))
                .write(clip, Destination.of(project, out, terminal::confirm), monitor);
            return List.of();
          });
    }
  }

  @Command(
      name = "lesson",
      description = "Writes a lesson as an .mp4, or as one .html page that holds its video.")
  static final class OfLesson extends ShareVideo {
    @Parameters(index = "1", paramLabel = "LESSON", description = "The lesson's title.")
    String title;

    @Option(names = "--notes", description = "Print the speaker's notes on the web page.")
    boolean notes;

    @Override
    public void run(Project project, Terminal terminal) {
      Lesson lesson = new Lessons(project, terminal.rater()).require(title);
      Proofreading.require(sharing(notes).review(project, lesson), terminal);
      ScreeningNotes.print(project, lesson.clips(), terminal);
      write(
          terminal,
          monitor ->
              new ExportLesson(project, sharing(notes))
                  .write(lesson, Destination.of(project, out, terminal::confirm), monitor));
    }
  }

  @Command(
      name = "feedback",
      description = "Writes the trainee's page: one .html file with clips, scores and goals.")
  static final class OfFeedback extends Share {
    @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
    String id;

    @Mixin ReportVersion version = new ReportVersion();

    @Override
    public void run(Project project, Terminal terminal) {
      Report report = version.of(project, id, terminal);
      ExportFeedback export = new ExportFeedback(project, keepNames);
      Proofreading.require(export.review(report), terminal);
      ScreeningNotes.print(project, ExportFeedback.clips(report), terminal);
      List<String> notes =
          ControlC.monitored(
              terminal,
              monitor ->
                  export.write(report, Destination.of(project, out, terminal::confirm), monitor));
      print(terminal, Stream.concat(notes.stream(), Stream.of(ScreenVideos.CAUTION)).toList());
    }
  }

  @Command(
      name = "timeline",
      description = "Draws one case's phases, or a stack of many, as .svg or .png.")
  static final class OfTimeline extends Share {
    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "CASES",
        description = "Ids and ranges (default: all).")
    Optional<String> cases;

    @Option(
        names = {"--normalised", "--normalized"},
        description = "Stretch every case to the same width.")
    boolean normalised;

    @Override
    public void run(Project project, Terminal terminal) {
      List<CaseId> ids = project.selectOrAll(cases).stream().map(Case::id).toList();
      print(
          terminal,
          new ExportTimelines(project, new ShareOptions(Set.of(), false, keepNames, false))
              .write(ids, normalised, Destination.of(project, out, terminal::confirm)));
    }
  }
}
