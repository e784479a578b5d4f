package org.preceptor.app.ui.review.dictation;

import java.time.Clock;
import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Offer;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.workflow.review.ReviewCase;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;

/** Puts words where they were meant to go, even if the rater has since left that case. */
final class DictatedWords {
  private final Desk desk;
  private final OpenCase openCase;
  private final OwnAssessment own;
  private final Consumer<String> clipboard;

  DictatedWords(Desk desk, OwnAssessment own, Consumer<String> clipboard) {
    this.desk = desk;
    this.openCase = desk.openCase();
    this.own = own;
    this.clipboard = clipboard;
  }

  /** Words that cannot be added are shown, to be copied. One of the two outcomes follows. */
  void put(DictationTarget target, String text, Runnable onAdded, Runnable onRefused) {
    Consumer<String> refuse =
        cause -> {
          desk.services()
              .notices()
              .problem(
                  "%s %s, so this was not added: “%s”"
                      .formatted(target.sitting().subject().label(), cause, text),
                  new Offer("Copy", () -> clipboard.accept(text)));
          onRefused.run();
        };
    if (openCase.sitting().getValue().filter(target::isIn).isEmpty()) {
      putInStore(target, text, onAdded, refuse);
    } else if (own.editable().getValue()) {
      putInForm(target, text);
      onAdded.run();
    } else {
      refuse.accept("has been signed");
    }
  }

  private void putInForm(DictationTarget target, String text) {
    if (target.narrative().isEmpty()) {
      own.editLane(
          Lane.COMMENTS, "dictating " + target.inWords(), lane -> lane.with(comment(target, text)));
      desk.services()
          .notices()
          .goodNews("Comment at %s: “%s”".formatted(target.moment().clock(), text));
      return;
    }
    DictationTarget.Caret caret = target.narrative().get();
    String before = own.narrative().get();
    int at = Math.min(before.length(), caret.position().orElse(before.length()));
    String after = inserted(before, at, text);
    own.edit(work -> work.withNarrative(after));
    caret.moveTo(at + after.length() - before.length());
  }

  private void putInStore(
      DictationTarget target, String text, Runnable onAdded, Consumer<String> refuse) {
    Case subject = target.sitting().subject();
    Background inOrder = desk.services().inOrder();
    openCase.withSaves(
        saves -> {
          try {
            if (save(
                new ReviewCase(
                    desk.project(),
                    saves,
                    subject.id(),
                    target.sitting().rater(),
                    Clock.systemUTC()),
                target,
                text)) {
              inOrder.post(
                  () -> {
                    desk.services()
                        .notices()
                        .goodNews(
                            "What you said went to %s, as %s."
                                .formatted(
                                    subject.label(),
                                    target.narrative().isPresent()
                                        ? "the end of your narrative"
                                        : target.inWords()));
                    openCase.reload(subject.id());
                    onAdded.run();
                  });
            } else {
              inOrder.post(() -> refuse.accept("has been signed"));
            }
          } catch (RuntimeException e) {
            inOrder.post(() -> refuse.accept("could not be changed"));
            throw e;
          }
        });
    // If that case is on its way back, it was read without these words.
    if (openCase.sitting().getValue().isEmpty()
        && openCase.wanted().getValue().equals(Optional.of(subject.id()))) {
      openCase.open(subject.id());
    }
  }

  /** Says whether it could, which a signature prevents. */
  private static boolean save(ReviewCase review, DictationTarget target, String text) {
    ReviewSession now = new ReviewSession(target.sitting().rater(), review.begin());
    Assessment assessment = now.ownAssessment();
    if (assessment.isSigned()) {
      return false;
    }
    if (target.narrative().isPresent()) {
      String before = assessment.narrative();
      review.saveAssessment(assessment.withNarrative(inserted(before, before.length(), text)));
    } else {
      review.saveLane(
          Lane.COMMENTS,
          now.asOpened().marksBy(now.rater()).in(Lane.COMMENTS).with(comment(target, text)));
    }
    return true;
  }

  private static Mark comment(DictationTarget target, String text) {
    return Comment.at(target.moment(), Comment.Kind.NOTE, text).toMark();
  }

  /** With a space on each side that needs one. */
  private static String inserted(String narrative, int at, String text) {
    boolean follows = at > 0 && !Character.isWhitespace(narrative.charAt(at - 1));
    boolean precedes = at < narrative.length() && !Character.isWhitespace(narrative.charAt(at));
    return narrative.substring(0, at)
        + (follows ? " " : "")
        + text
        + (precedes ? " " : "")
        + narrative.substring(at);
  }
}
