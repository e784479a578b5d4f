package org.preceptor.app.workflow.teach.share;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.preceptor.app.draw.slide.Chapter;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.report.LessonPage;
import org.preceptor.app.video.Size;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.Scratch;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.text.AtomicFile;

/**
 * Writes a lesson as one MP4, or as one web page that holds its video, whichever the file's name
 * asks for.
 */
public record ExportLesson(Project project, ShareOptions sharing) {
  private static final Size FOR_VIDEO = new Size(1280, 720);
  private static final Size FOR_PAGE = new Size(960, 540);
  private static final int USUAL_RATE = 25;

  /** A browser must hold all of a page's video in memory. */
  private static final Time LONGEST_PAGE = Time.ofSeconds(20 * 60);

  /** Returns a sentence for each clip that was left out because all of it is cut. */
  public List<String> write(Lesson lesson, Destination file, Monitor monitor) {
    boolean page = !file.ending("A lesson", ".mp4", ".html").equals(".mp4");
    Pseudonyms names = sharing.namesIn(project);
    List<String> leftOut = new ArrayList<>();
    List<StagedClip> clips = stage(lesson, new Staging(project, names), leftOut, monitor);
    String title = names.within(lesson.title());
    if (page) {
      writePage(title, clips, file, monitor);
    } else {
      file.make(
          draft -> {
            try (SlideVideo film = new SlideVideo(draft, FOR_VIDEO, USUAL_RATE, sharing)) {
              if (sharing.overlays().contains(Overlay.TITLE)) {
                film.addTitle(title);
              }
              fill(film, clips, sharing.overlays(), monitor);
            }
          });
    }
    return leftOut;
  }

  /** Opens every video first, so that a missing one is found before any time is spent. */
  private static List<StagedClip> stage(
      Lesson lesson, Staging staging, List<String> leftOut, Monitor monitor) {
    List<StagedClip> clips = new ArrayList<>();
    for (int index = 0; index < lesson.clips().size(); index++) {
      monitor.progress("Opening the videos", 0);
      String place = "Clip " + (index + 1);
      try {
        StagedClip staged = staging.stage(lesson.clips().get(index), monitor.part(0, 0));
        if (staged.played().isEmpty()) {
          leftOut.add(place + " was left out, as all of it is cut from its case.");
        } else {
          clips.add(staged);
        }
      } catch (BadInputException unreadable) {
        throw unreadable.at(place);
      }
    }
    if (clips.isEmpty()) {
      throw new BadInputException(
          "The lesson \"" + lesson.title() + "\" has nothing to show. Add clips to it.");
    }
    return clips;
  }

  private void writePage(String title, List<StagedClip> clips, Destination file, Monitor monitor) {
    if (length(clips).isAfter(LONGEST_PAGE)) {
      throw new BadInputException(
          "A web page holds up to %s of video, and this lesson has %s. Shorten it, or export it as an MP4."
              .formatted(LONGEST_PAGE.clock(), length(clips).clock()));
    }
    // The page has a ribbon of its own, which can be clicked.
    Set<Overlay> overlays =
        sharing.overlays().stream()
            .filter(each -> each != Overlay.RIBBON)
            .collect(Collectors.toSet());
    file.make(
        draft -> {
          try (Scratch scratch = file.scratch()) {
            Path video = scratch.folder().resolve("lesson.mp4");
            try (SlideVideo film = new SlideVideo(video, FOR_PAGE, USUAL_RATE, sharing)) {
              LessonPage page =
                  new LessonPage(title, fill(film, clips, overlays, monitor), sharing.notes());
              AtomicFile.write(draft, out -> page.write(video, out));
            }
          }
        });
  }

  private static List<Chapter> fill(
      SlideVideo film, List<StagedClip> clips, Set<Overlay> overlays, Monitor monitor) {
    List<Chapter> chapters = new ArrayList<>();
    double whole = length(clips).seconds();
    double done = 0;
    for (StagedClip clip : clips) {
      double share = clip.played().length().seconds() / whole;
      chapters.add(film.add(clip, clip.slide(overlays)::layOut, monitor.part(done, done + share)));
      done += share;
    }
    film.finish();
    return chapters;
  }

  private static Time length(List<StagedClip> clips) {
    return clips.stream().map(clip -> clip.played().length()).reduce(Time.ZERO, Time::plus);
  }
}
