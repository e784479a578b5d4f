package org.preceptor.app.workflow.teach;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.draw.slide.DeidentifiedCase;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.draw.slide.QuizCard;
import org.preceptor.app.video.Recording;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A clip with all that is needed to show it.
 *
 * @param clip as its author wrote it, so that its words go through {@code names} to an audience
 * @param video under the case's masks, cuts and blanks
 */
public record StagedClip(
    Clip clip, Pseudonyms names, DeidentifiedCase exhibit, Recording video, Sketchbook sketchbook)
    implements StagedItem {
  @Override
  public Time length() {
    return played().length();
  }

  public ClipSlide slide(Set<Overlay> overlays) {
    return new ClipSlide(exhibit, clip.range(), names.within(clip.title()), overlays);
  }

  /** What is on show at a moment. */
  public ClipSlide.Frame frameAt(Time moment) {
    int frame = video.frameAt(moment);

    List<Stroke> strokes =
        sketchbook.on(video.rangeOf(frame)).stream()
            .map(each -> each.withText(names.within(each.text())))
            .toList();
    return new ClipSlide.Frame(
        moment, video.sizeOf(frame).aspect(), video.isHidden(frame), strokes);
  }

  /** The time for which the frame at a moment shows. */
  public TimeRange frameAround(Time moment) {
    return video.rangeOf(video.frameAt(moment));
  }

  /** The clip without any frame that a cut touches. It is empty if none is left. */
  public Excerpt played() {
    List<TimeRange> cuts = new ArrayList<>();
    TimeRange.between(Time.ZERO, clip.range().start()).ifPresent(cuts::add);
    video.redaction().cuts().stream()
        .filter(cut -> cut.start().isBefore(video.duration()))
        .forEach(
            cut ->
                cuts.add(
                    new TimeRange(
                        frameAround(cut.start()).start(), frameAround(cut.last()).end())));
    return Excerpt.without(cuts, clip.range().end().min(video.duration()));
  }

  /** The moments within the clip that have a drawing to stop for. */
  public List<Time> drawnMoments() {
    return sketchbook.moments().stream()
        .map(this::frameAround)
        .filter(
            frame -> frame.end().isAfter(clip.range().start()) && !video.redaction().hides(frame))
        .map(frame -> frame.start().max(clip.range().start()))
        .filter(clip.range()::contains)
        .toList();
  }

  /** The clip's own questions and, if wanted, "what comes next?" just before each boundary. */
  public List<Question> quiz(boolean atBoundaries) {
    List<Segment> visits = exhibit.track().visits();
    Stream<Question> boundaries =
        visits.stream()
            .limit(atBoundaries ? Math.max(0, visits.size() - 1) : 0)
            .map(visit -> new Question(visit.range().last(), Question.Kind.WHAT_NEXT));
    return clip
        .withQuestions(Stream.concat(clip.questions().stream(), boundaries).toList())
        .questions()
        .stream()
        .filter(question -> !video.isHidden(video.frameAt(question.moment())))
        .toList();
  }

  /** A question as an audience reads it. */
  public QuizCard card(Question question) {
    return new QuizCard(
        question,
        names.within(question.words()),
        question.own().map(own -> names.within(own.answer())),
        false);
  }

  public StagedClip withClip(Clip other) {
    return new StagedClip(other, names, exhibit, video, sketchbook);
  }

  public StagedClip withSketchbook(Sketchbook other) {
    return new StagedClip(clip, names, exhibit, video, other);
  }
}
