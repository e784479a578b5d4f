package org.preceptor.inference.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.metrics.VideoControls.Verdict;

class VideoControlsTest {
  private static final List<String> REFERENCES =
      IntStream.range(0, 6).mapToObj(index -> "the trainee was w" + index).toList();

  @Test
  void draftsThatFollowTheirOwnCaseUseTheVideo() {
    VideoControls controls =
        VideoControls.of(
            REFERENCES, REFERENCES, List.of("the end", "the trainee slept", "trainee slept"));

    assertThat(controls.own()).containsOnly(1.0);
    // Three words of four are shared with any other case.
    assertThat(controls.shuffled()).containsOnly(0.75);
    // The middle training report is the most like the others: 2 × 2 shared / (4 + 3) words.
    assertThat(controls.typical().get(0)).isCloseTo(4 / 7.0, within(1e-12));
    assertThat(controls.verdict()).isEqualTo(Verdict.USES_THE_VIDEO);
  }

  @Test
  void theSameDraftForEveryoneFailsHoweverWellItScores() {
    VideoControls controls =
        VideoControls.of(REFERENCES, Collections.nCopies(6, "the trainee was"), List.of("no"));

    assertThat(controls.verdict()).isEqualTo(Verdict.NO_BETTER_THAN_SHUFFLED);
    assertThat(controls.sentence()).startsWith("It does not seem to use the video");
  }

  @Test
  void oneLuckyDraftIsNotEnough() {
    List<String> drafts = new ArrayList<>(Collections.nCopies(6, "the trainee was good"));
    drafts.set(0, REFERENCES.get(0));

    assertThat(VideoControls.of(REFERENCES, drafts, List.of("no")).verdict())
        .isEqualTo(Verdict.NO_BETTER_THAN_SHUFFLED);
  }

  @Test
  void aCaseIsNeverItsOwnTypicalReport() {
    VideoControls controls =
        VideoControls.of(
            REFERENCES, REFERENCES.stream().map(text -> text.substring(16)).toList(), List.of());

    assertThat(controls.typical()).containsOnly(0.75);
    assertThat(controls.verdict()).isEqualTo(Verdict.NO_BETTER_THAN_TYPICAL);
  }

  @Test
  void draftsMustAlsoBeatWhatIsWrittenFromAZeroedPrefix() {
    List<String> drafts = REFERENCES.stream().map(text -> text.substring(16)).toList();

    VideoControls controls = VideoControls.of(REFERENCES, drafts, List.of("no"), "the trainee");

    // 2 × 2 shared / (4 + 2) words, against a draft's 2 × 1 / (4 + 1).
    assertThat(controls.zeroed().orElseThrow().get(0)).isCloseTo(2 / 3.0, within(1e-12));
    assertThat(controls.verdict()).isEqualTo(Verdict.NO_BETTER_THAN_ZEROED);
    assertThat(controls.sentence()).startsWith(VideoControls.FAILED);
    assertThat(VideoControls.of(REFERENCES, drafts, List.of("no"), "none").verdict())
        .isEqualTo(Verdict.USES_THE_VIDEO);
  }

  @Test
  void fourCasesGiveNoVerdict() {
    List<String> four = REFERENCES.subList(0, 4);

    assertThat(VideoControls.of(four, four, List.of()).verdict()).isEqualTo(Verdict.TOO_FEW_CASES);
  }

  @Test
  void aMarginIsTheErrorThatFourFifthsOfNewCasesStayWithin() {
    ScorePairs pairs = new ScorePairs();
    IntStream.rangeClosed(1, 3).forEach(error -> pairs.add(0, error));
    assertThat(pairs.margin(0.8)).isEmpty();

    IntStream.rangeClosed(4, 9).forEach(error -> pairs.add(error, 0));
    // A tenth case's error is equally likely to have any of ten ranks.
    assertThat(pairs.margin(0.8)).hasValue(8);
  }
}
