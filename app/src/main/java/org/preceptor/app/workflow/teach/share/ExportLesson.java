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
import org.preceptor.app.workflow.teach.StagedItem;
import org.preceptor.app.workflow.teach.StagedPair;
import org.preceptor.app.workflow.teach.StagedSlide;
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
    List<StagedItem> items = stage(lesson, new Staging(project, names), leftOut, monitor);
    String title = names.within(lesson.title());
    if (page) {
      writePage(title, items, file, monitor);
    } else {
      file.make(
          draft -> {
            try (SlideVideo film = new SlideVideo(draft, FOR_VIDEO, USUAL_RATE, sharing)) {
              if (sharing.overlays().contains(Overlay.TITLE)) {
                film.addTitle(title);
              }
              fill(film, items, sharing.overlays(), SlideVideo.Questions.SHOWN, monitor);
            }
          });
    }
    return leftOut;
  }

  /** Opens every video first, so that a missing one is found before any time is spent. */
  private static List<StagedItem> stage(
      Lesson lesson, Staging staging, List<String> leftOut, Monitor monitor) {
    List<StagedItem> items = new ArrayList<>();
    for (int index = 0; index < lesson.items().size(); index++) {
      monitor.progress("Opening the videos", 0);
      String place = "Clip " + (index + 1);
      try {
        StagedItem staged = staging.stageItem(lesson.items().get(index), monitor.part(0, 0));
        if (staged.length().equals(Time.ZERO)) {
          leftOut.add(place + " was left out, as all of it is cut from its case.");
        } else {
          items.add(staged);
        }
      } catch (BadInputException unreadable) {
        throw unreadable.at(place);
      }
    }
    if (items.isEmpty()) {
      throw new BadInputException(
          "The lesson \"" + lesson.title() + "\" has nothing to show. Add clips to it.");
    }
    return items;
  }

  private void writePage(String title, List<StagedItem> items, Destination file, Monitor monitor) {
    if (length(items).isAfter(LONGEST_PAGE)) {
      throw new BadInputException(
          "A web page holds up to %s of video, and this lesson has %s. Shorten it, or export it as an MP4."
              .formatted(LONGEST_PAGE.clock(), length(items).clock()));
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
                  new LessonPage(
                      title,
                      fill(film, items, overlays, SlideVideo.Questions.LISTED, monitor),
                      sharing.notes());
              AtomicFile.write(draft, out -> page.write(video, out));
            }
          }
        });
  }

  private static List<Chapter> fill(
      SlideVideo film,
      List<StagedItem> items,
      Set<Overlay> overlays,
      SlideVideo.Questions questions,
      Monitor monitor) {
    List<Chapter> chapters = new ArrayList<>();
    double whole = length(items).seconds();
    double done = 0;
    for (StagedItem item : items) {
      double share = item.length().seconds() / whole;
      Monitor part = monitor.part(done, done + share);
      if (item instanceof StagedClip clip) {
        chapters.add(film.add(clip, clip.slide(overlays)::layOut, questions, part));
      } else if (item instanceof StagedPair pair) {
        chapters.add(film.add(pair, overlays, part));
      } else {
        chapters.add(film.add((StagedSlide) item));
      }
      done += share;
    }
    film.finish();
    return chapters;
  }

  private static Time length(List<StagedItem> items) {
    return items.stream().map(StagedItem::length).reduce(Time.ZERO, Time::plus);
  }
}
