package org.preceptor.app.workflow.teach.share;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.app.workflow.teach.redact.TextReview;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * What an export holds besides the picture. Masks, cuts and blanks are no matter of choice, and
 * metadata is never copied.
 *
 * @param notes whether a lesson's web page carries the speaker's notes
 */
public record ShareOptions(Set<Overlay> overlays, boolean sound, boolean realNames, boolean notes) {
  public static final ShareOptions USUAL = new ShareOptions(Overlay.USUAL, false, false, false);

  private static final Time LONG_FRAME = Time.ofSeconds(1);

  public ShareOptions {
    overlays = Set.copyOf(overlays);
  }

  /** Of the words that an export of this lesson would hold. */
  public TextReview review(Project project, Lesson lesson) {
    return review(
        project,
        Stream.concat(
            Stream.of(lesson.title()),
            lesson.items().stream()
                .flatMap(
                    item ->
                        Stream.concat(item.texts().stream(), texts(project, item, List.of())))));
  }

  /** Of the words that an export of this clip would hold. */
  public TextReview review(Project project, Clip clip) {
    return review(project, clip, List.of());
  }

  /** The same, for an export that shows further strokes. */
  public TextReview review(Project project, Clip clip, List<Stroke> further) {
    return review(project, texts(project, clip, further));
  }

  private TextReview review(Project project, Stream<String> texts) {
    Pseudonyms names = namesIn(project);
    return new TextReview(texts.flatMap(text -> names.mentions(text).stream()).toList());
  }

  private Stream<String> texts(Project project, LessonItem item, List<Stroke> further) {
    return Stream.concat(
        Stream.of(item.title(), notes ? item.notes() : ""),
        item.clips().stream().flatMap(clip -> drawn(project, clip, further)));
  }

  private Stream<String> drawn(Project project, Clip clip, List<Stroke> further) {
    // A drawing's moment is the start of its frame, which may be before the clip's.
    TimeRange shown =
        new TimeRange(clip.range().start().max(LONG_FRAME).minus(LONG_FRAME), clip.range().end());
    return overlays.contains(Overlay.DRAWINGS)
        ? Stream.of(project.store().teaching().sketchbook(clip.subject()), new Sketchbook(further))
            .flatMap(book -> book.on(shown).stream())
            .map(Stroke::text)
        : Stream.empty();
  }

  Pseudonyms namesIn(Project project) {
    return realNames ? Pseudonyms.NONE : Pseudonyms.of(project);
  }
}
