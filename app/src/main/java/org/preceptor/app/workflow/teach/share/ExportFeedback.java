package org.preceptor.app.workflow.teach.share;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.app.draw.slide.DeidentifiedCase;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.report.FeedbackPage;
import org.preceptor.app.report.Report;
import org.preceptor.app.report.ReportedMark;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.Splicer;
import org.preceptor.app.video.Stills;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.Scratch;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.app.workflow.teach.redact.Mention;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.app.workflow.teach.redact.TextReview;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.text.AtomicFile;

/**
 * Writes a report as the trainee's page: de-identified, and with a silent clip of each comment and
 * event. Its pictures are taken afresh, so a mask that was added after signing applies.
 */
public record ExportFeedback(Project project, boolean realNames) {
  private static final Size FOR_PAGE = new Size(854, 480);
  private static final ShareOptions SILENT =
      new ShareOptions(Set.of(Overlay.DRAWINGS), false, false, false);

  /** What is shown before a moment, and after it. */
  private static final Time MARGIN = Time.ofSeconds(3);

  private static final Time LONGEST_STRETCH = Time.ofSeconds(20);

  /** Keeps the page small enough to send. Later moments have only their stills. */
  private static final int MOST_CLIPS = 24;

  /** The stretches of video that the page may show. */
  public static List<Clip> clips(Report report) {
    Case subject = report.work().subject();
    Stream<TimeRange> stills =
        ReportedMark.stillsFor(report.work()).stream()
            .map(moment -> new TimeRange(moment, moment.plus(new Time(1))));
    return Stream.concat(filmed(report.work()).stream().map(ExportFeedback::around), stills)
        .flatMap(
            range -> TimeRange.between(range.start(), range.end().min(subject.duration())).stream())
        .map(range -> Clip.of(subject.id(), range, ""))
        .toList();
  }

  /** Of the words that the page would hold. */
  public TextReview review(Report report) {
    Pseudonyms names = namesFor(report);
    List<Mention> mentions = new ArrayList<>();
    report.showing(
        new FeedbackWording(
                names,
                text -> {
                  mentions.addAll(names.mentions(text));
                  return text;
                })
            ::of);
    return new TextReview(mentions);
  }

  /** Returns a sentence for anything that the page had to do without. */
  public List<String> write(Report report, Destination file, Monitor monitor) {
    file.ending("The trainee's page", ".html");
    Pseudonyms names = namesFor(report);
    Report shown = report.showing(new FeedbackWording(names, names::within)::of);
    List<Time> moments = ReportedMark.stillsFor(shown.work());
    List<String> notes = new ArrayList<>();
    Case subject = project.store().cases().require(report.work().subject().id());
    Optional<Recording> video =
        moments.isEmpty() || !subject.hasVideo() ? Optional.empty() : open(subject, notes, monitor);
    file.make(
        draft -> {
          try (Scratch scratch = file.scratch()) {
            FeedbackPage page =
                new FeedbackPage(
                    shown.withStills(
                        video.map(open -> Stills.jpegs(open, moments)).orElse(Map.of())),
                    video
                        .map(open -> film(shown.work(), open, scratch.folder(), monitor))
                        .orElse(Map.of()));
            AtomicFile.write(draft, page::write);
          }
        });
    return notes;
  }

  private Pseudonyms namesFor(Report report) {
    return realNames ? Pseudonyms.NONE : Pseudonyms.of(project, report.work());
  }

  private Optional<Recording> open(Case subject, List<String> notes, Monitor monitor) {
    try {
      return Optional.of(new RedactedVideos(project).open(subject, monitor.part(0, 0)));
    } catch (BadInputException unreadable) {
      notes.add("The page has no pictures. " + unreadable.getMessage());
      return Optional.empty();
    }
  }

  /** The work has its pseudonyms already. A moment that is all cut has no clip. */
  private Map<ReportedMark, Path> film(
      CaseWork work, Recording video, Path folder, Monitor monitor) {
    DeidentifiedCase exhibit = new Staging(project, Pseudonyms.NONE).exhibit(work);
    Size size = Splicer.encodable(video.size().shrunkToFit(FOR_PAGE));
    List<ReportedMark> marks = filmed(work);
    Map<ReportedMark, Path> files = new LinkedHashMap<>();
    for (int index = 0; index < marks.size(); index++) {
      ReportedMark marked = marks.get(index);
      TimeRange range = around(marked);
      Optional<StagedClip> staged =
          TimeRange.between(range.start(), range.end().min(video.duration()))
              .map(
                  played ->
                      new StagedClip(
                          Clip.of(work.subject().id(), played, ""),
                          Pseudonyms.NONE,
                          exhibit,
                          video,
                          new Sketchbook(marked.mark().detail().drawing())))
              .filter(clip -> !clip.played().isEmpty());
      if (staged.isPresent()) {
        Path file = folder.resolve(index + ".mp4");
        try (SlideVideo film = new SlideVideo(file, size, video.usualRate(), SILENT)) {
          film.add(
              staged.get(),
              staged.get().slide(SILENT.overlays())::layOver,
              monitor.share(index, marks.size()));
          film.finish();
        }
        files.put(marked, file);
      }
    }
    return files;
  }

  private static List<ReportedMark> filmed(CaseWork work) {
    return Stream.concat(ReportedMark.comments(work).stream(), ReportedMark.events(work).stream())
        .limit(MOST_CLIPS)
        .toList();
  }

  /** Of a long stretch, the part that begins with its first still. */
  private static TimeRange around(ReportedMark marked) {
    Time still = marked.moments().get(0);
    Time end = marked.mark().end().orElse(still).max(still);
    Time start =
        end.minus(marked.mark().start().min(still)).isAfter(LONGEST_STRETCH)
            ? still
            : marked.mark().start().min(still);
    return new TimeRange(
        start.max(MARGIN).minus(MARGIN), end.min(start.plus(LONGEST_STRETCH)).plus(MARGIN));
  }
}
