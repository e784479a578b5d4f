package org.preceptor.app.workflow.review.dictation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.inference.api.Utterance;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;

class SpokenCommentsTest extends OnABench {
  private static final List<Utterance> SAID =
      List.of(
          new Utterance(1, 2, "First."),
          new Utterance(3, 5, "Second."),
          new Utterance(6, 7, "Third."));

  private final Path memo = NumberedVideos.fixture("beeps.m4a");

  @Test
  void aMemoStartsWithTheCaseAndLosesNoWordsAtItsEndNorRepeatsAny() {
    Case subject = bench.add("one");

    assertThat(comments(subject).add(memo, SAID))
        .containsExactly(
            "Added 3 comments by rater-a to one.",
            "What is said after its video ends, at 0:04, is on its last frame.");
    assertThat(comments(subject).add(memo, SAID)).contains("Added 0 comments by rater-a to one.");
    assertThat(stored(subject))
        .containsExactly("0:01–0:02 First.", "0:03–0:04 Second.", "0:03 Third.");
  }

  @Test
  void aCasesOwnVideoStartsWhereItDoesInTheCaseAndEarlierCommentsStay() {
    Case first = bench.add("one");
    Path second = bench.video("second.mp4");
    Case subject = first.withParts(List.of(first.parts().get(0), VideoFile.open(second).asPart()));
    bench.store.cases().save(subject, RATER);

    comments(subject).add(memo, List.of(new Utterance(0, 1, "Earlier.")));
    comments(subject).add(second, SAID.subList(0, 1));

    assertThat(stored(subject)).containsExactly("0:00–0:01 Earlier.", "0:05–0:06 First.");
  }

  @Test
  void aSignedCaseIsRefusedBeforeTheWorkAndAfterIt() {
    Case subject = bench.add("one");
    SpokenComments begun = comments(subject);
    bench
        .store
        .work()
        .save(subject.id(), Assessment.blank(RATER).withNarrative("Done.").signed(Instant.EPOCH));

    assertThatThrownBy(() -> begun.add(memo, SAID)).hasMessageContaining("rater-a has signed one");
    assertThatThrownBy(() -> comments(subject)).isInstanceOf(BadInputException.class);
    assertThat(stored(subject)).isEmpty();
  }

  private SpokenComments comments(Case subject) {
    return new SpokenComments(bench.desk.project(), subject, RATER);
  }

  private List<String> stored(Case subject) {
    return bench.stored(subject).marksBy(RATER).comments().stream()
        .map((Comment each) -> each.clock() + " " + each.text())
        .toList();
  }
}
