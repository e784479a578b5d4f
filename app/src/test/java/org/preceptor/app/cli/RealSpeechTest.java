package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URISyntaxException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.files.Folders;
import org.preceptor.app.home.Home;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.SoundFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.review.dictation.LiveTranscriber;
import org.preceptor.app.workflow.review.dictation.ScriptedMicrophone;
import org.preceptor.app.workflow.review.dictation.VoiceRecording;
import org.preceptor.app.workflow.review.dictation.WarmTranscriber;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Sound;
import org.preceptor.inference.api.SpeechHints;
import org.preceptor.inference.api.SpeechModel;
import org.preceptor.inference.api.Utterance;
import org.preceptor.inference.whisper.WhisperTranscriber;
import org.preceptor.store.domain.Procedure;

/**
 * The published whisper-base, on synthetic speech. The memo is two of the model-written sentences
 * beside it in Piper's voice en_US-ljspeech-medium: the first from 0 to 4.5 s, and the other from
 * 39.5 to 44.5 s.
 */
@Tag("real-data")
class RealSpeechTest {
  private static final Pretrained MODEL = Pretrained.WHISPER_BASE;
  private static final String SECOND =
      "Adhesions between the omentum and the abdominal wall are divided with scissors.";

  private final Home home = Home.locate();
  private final PretrainedWeights weights =
      new PretrainedWeights(home.downloads(), System.getenv());

  @TempDir Path folder;
  private Path memo;
  private Path downloaded;

  @BeforeEach
  void init() throws URISyntaxException {
    memo = Path.of(RealSpeechTest.class.getResource("/speech/memo.ogg").toURI());
    downloaded =
        weights.obtain(List.of(MODEL), asked -> true, (activity, fraction) -> {}).get(MODEL);
    run("init", folder.resolve("project"));
    run("weights", "use", downloaded, "--as", "whisper-base");
  }

  @Test
  void withNoPromptItMishearsAsTransformersDoes() {
    try (SpeechModel model = new WhisperTranscriber(downloaded);
        SoundFile sound = SoundFile.open(memo)) {
      assertThat(
              model.transcribe(sound, new SpeechHints("en", List.of()), (activity, fraction) -> {}))
          .extracting(Utterance::text)
          .containsExactly(
              "The training retracts the fundus over the liver and exposes the infantibulum.",
              SECOND.replace("omentum", "momentum"));
    }
  }

  @Test
  void aMemoBecomesCommentsInTheProceduresTermsAndBeepsBecomeNone() {
    Path project = folder.resolve("project");
    Path video = NumberedVideos.write(folder.resolve("one.mp4"), 0, 50 * 25);
    run("add", project, video);

    JsonNode said = run("transcribe", project, memo, "--case", "one", "--rater", "A");
    JsonNode beeps = run("transcribe", project, NumberedVideos.fixture("beeps-aac.mp4"));

    assertThat(said.path("text").asText()).endsWith("infundibulum. " + SECOND);
    assertThat(said.at("/segments/1/start").asDouble()).isCloseTo(39.5, within(0.2));
    assertThat(said.at("/segments/1/end").asDouble()).isCloseTo(44.5, within(0.4));
    assertThat(run("show", project, "one").toString()).contains(SECOND);
    assertThat(beeps.path("segments")).isEmpty();
    assertThat(project.resolve("jobs")).isEmptyDirectory();
  }

  @Test
  void aWarmChildAnswersWhatTheMicrophoneHeardAndNothingOfItIsOnTheDisk() {
    Home own = new Home(folder);
    try (Project project = Project.open(folder.resolve("project"));
        LiveTranscriber transcriber =
            WarmTranscriber.in(project, own, new PretrainedWeights(own.downloads(), Map.of()))) {
      Procedure procedure = project.store().settings().defaultProcedure();

      assertThat(transcriber.transcribe(recording(0, 5), procedure).join())
          .endsWith("infundibulum.");
      assertThat(transcriber.transcribe(recording(10, 12), procedure).join()).isEmpty();
      assertThat(transcriber.transcribe(recording(39, 45), procedure).join()).isEqualTo(SECOND);
      // A second of sound takes 32,000 bytes.
      assertThat(Folders.entries(project.jobs()).stream().map(Folders::bytesIn))
          .singleElement()
          .matches(bytes -> bytes < 32_000);
    }
  }

  private VoiceRecording recording(int from, int to) {
    FloatBuffer whole = FloatBuffer.allocate(to * Sound.SAMPLES_PER_SECOND);
    try (SoundFile sound = SoundFile.open(memo)) {
      sound.read(whole);
    }
    short[] samples = new short[(to - from) * Sound.SAMPLES_PER_SECOND];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (short) (whole.get(from * Sound.SAMPLES_PER_SECOND + i) * Short.MAX_VALUE);
    }
    return ScriptedMicrophone.record(samples);
  }

  private JsonNode run(Object... arguments) {
    return Ran.in(folder, Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray())
        .json();
  }
}
