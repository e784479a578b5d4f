package org.preceptor.app.ui.teach.compare;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.teach.present.ShowWithControls;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.timeline.Alignment;
import org.preceptor.store.domain.timeline.Time;

/** Compares the cases of a lesson's clips while it is being presented. */
public final class SideBySide {
  private record Choice(Case left, Case right, Time onTheLeft) {}

  private final Desk desk;
  private final Map<CaseId, Case> labelled;

  private SideBySide(Desk desk, List<Case> labelled) {
    this.desk = desk;
    this.labelled = labelled.stream().collect(Collectors.toMap(Case::id, each -> each));
  }

  /** Reads which cases have phases, off the window's thread. */
  public static void prepare(Desk desk, Consumer<SideBySide> next) {
    desk.services()
        .inOrder()
        .call(() -> new SideBySide(desk, CompareViewModel.labelled(desk.project())), next);
  }

  public boolean hasPair(List<Clip> clips) {
    return choose(clips).isPresent();
  }

  /** Opens the first two of the clips' cases that can be compared, at the first one's clip. */
  public void open(List<Clip> clips, Consumer<ShowWithControls> present) {
    Background slow = desk.services().slow();
    choose(clips)
        .ifPresent(
            choice ->
                slow.call(
                    () ->
                        ComparisonShow.Pair.forAudience(desk.project(), choice.left, choice.right),
                    pair -> {
                      ComparisonShow show = new ComparisonShow(slow::post, Alignment.Pacing.LOCKED);
                      show.show(pair);
                      show.goTo(choice.onTheLeft);
                      present.accept(CompareTab.withControls(show));
                    }));
  }

  private Optional<Choice> choose(List<Clip> clips) {
    return clips.stream()
        .flatMap(
            clip ->
                caseOf(clip)
                    .flatMap(
                        left ->
                            clips.stream()
                                .flatMap(this::caseOf)
                                .filter(right -> CompareViewModel.comparable(left, right))
                                .map(right -> new Choice(left, right, clip.range().start()))))
        .findFirst();
  }

  private Stream<Case> caseOf(Clip clip) {
    return Stream.ofNullable(labelled.get(clip.subject()));
  }
}
