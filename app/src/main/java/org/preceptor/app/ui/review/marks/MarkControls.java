package org.preceptor.app.ui.review.marks;

import java.util.Optional;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.teach.share.ShareSheet;
import org.preceptor.app.ui.teach.share.ShareViewModel;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The Notes tab, the layer over the picture and the saving of stills, for the screen to place. */
public final class MarkControls {
  /** How far a clip reaches each side of the playhead, when nothing is selected. */
  private static final Time CLIP_REACH = Time.ofSeconds(10);

  private final MarksViewModel marks;
  private final MarkLayerViewModel layer;
  private final Desk desk;
  private final Playhead playhead;

  public MarkControls(Desk desk, OwnAssessment own, Playhead playhead) {
    this.desk = desk;
    this.playhead = playhead;
    marks = new MarksViewModel(desk, own, playhead);
    layer = new MarkLayerViewModel(desk, own, marks, playhead);
  }

  public MarksViewModel marks() {
    return marks;
  }

  public NotesTab tab(Keys keys) {
    return new NotesTab(desk, keys, marks, layer.drawing, playhead);
  }

  /** To be kept at the bounds of the picture. */
  public Region layer() {
    return new MarkLayer(layer);
  }

  /** Offers to save the frame on show, or a clip, with what is drawn there. */
  public void offerSaving(Keys keys, SheetLayer sheets) {
    ShareViewModel share = new ShareViewModel(desk);
    sheets.add(ShareSheet.of(share));
    Keys filmed =
        keys.when(desk.openCase().subject().map(open -> open.filter(Case::hasVideo).isPresent()));
    filmed.add(
        MenuTopic.THIS_CASE,
        "Save this frame…",
        () -> clipOf(frame()).ifPresent(clip -> share.offerStill(clip, layer.strokes())),
        "Shortcut+P");
    filmed.add(
        MenuTopic.THIS_CASE,
        "Save the selection, or a clip from here…",
        () -> clipOf(stretch()).ifPresent(clip -> share.offer(clip, layer.strokes())),
        "Shortcut+Shift+P");
  }

  private Optional<TimeRange> frame() {
    return TimeRange.between(marks.now(), playhead.frameAfter(marks.now()));
  }

  private Optional<TimeRange> stretch() {
    Time now = marks.now();
    return desk.openCase()
        .selection()
        .get()
        .or(
            () ->
                TimeRange.between(
                    now.max(CLIP_REACH).minus(CLIP_REACH),
                    now.plus(CLIP_REACH).min(marks.duration())));
  }

  private Optional<Clip> clipOf(Optional<TimeRange> range) {
    playhead.pause();
    return desk.openCase()
        .subject()
        .getValue()
        .flatMap(open -> range.map(part -> Clip.of(open.id(), part, "")));
  }
}
