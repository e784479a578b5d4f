package org.preceptor.inference.whisper;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Sound;
import org.preceptor.inference.api.SpeechHints;
import org.preceptor.inference.api.SpeechModel;
import org.preceptor.inference.api.Utterance;
import org.preceptor.inference.nn.Int8Layers;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.text.PlainTokenizer;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.whisper.Passages.Passage;
import org.preceptor.inference.whisper.WhisperDecoding.Reading;

/**
 * Writes speech down a passage at a time, and keeps only what Whisper is unlikely to have invented.
 */
public final class WhisperTranscriber implements SpeechModel {
  private static final String ACTIVITY = "Writing down the speech";

  /** Above this probability of there being no speech, a passage is not read. */
  private static final double NO_SPEECH = 0.5;

  /** Below this one somebody surely speaks, and a doubtful reading is better than none. */
  private static final double CLEAR_SPEECH = 0.25;

  /** Below this mean log-probability, a reading is a guess (Radford et al., section 4.5). */
  private static final double LEAST_CONFIDENCE = -1;

  /** Nobody speaks faster, so a reading that goes on past this is going round in circles. */
  private static final int SAMPLES_PER_TOKEN = Sound.SAMPLES_PER_SECOND / 12;

  private static final int SPARE_TOKENS = 8;

  /** With this much activity after its last word, a reading has stopped early. */
  private static final int UNREAD = Sound.SAMPLES_PER_SECOND;

  private final WhisperConfig config;
  private final ControlTokens controls;
  private final PlainTokenizer tokenizer;
  private final Loaded<WhisperNetwork> loaded;

  /** Loads the model in a folder, as huggingface.co publishes it. */
  public WhisperTranscriber(Path folder) {
    config = WhisperConfig.in(folder);
    controls = ControlTokens.in(folder);
    tokenizer = new PlainTokenizer(folder);
    try {
      loaded =
          Loaded.from(
              folder, weights -> new WhisperNetwork(weights, config, Int8Layers.areAvailable()));
    } catch (RuntimeException e) {
      tokenizer.close();
      throw e;
    }
  }

  @Override
  public List<Utterance> transcribe(Sound sound, SpeechHints hints, Monitor monitor) {
    int language = controls.language(hints.language());
    List<List<Integer>> openings =
        Stream.of(prompt(hints.terms()), List.<Integer>of())
            .distinct()
            .map(prompt -> controls.opening(language, prompt))
            .toList();
    Runnable step = () -> monitor.progress(ACTIVITY, sound.fractionRead());
    Passages passages = new Passages(sound, config.windowSamples());
    List<Utterance> said = new ArrayList<>();
    for (Optional<Passage> next = passages.peek(step);
        next.isPresent();
        next = passages.peek(step)) {
      Passage passage = next.get();
      List<TimedWords> spans =
          TimedWords.asSentences(read(passage, openings, step), passage.activity());
      spans.forEach(
          span ->
              said.add(
                  new Utterance(
                      passage.secondsAt(span.from()), passage.secondsAt(span.to()), span.text())));
      int length = passage.samples().length;
      int reached = spans.isEmpty() ? length : spans.get(spans.size() - 1).to();
      passages.skip(passage.activity().amount(reached, length) >= UNREAD ? reached : length);
    }
    return said;
  }

  /** As many of the terms as fit, as a sentence, whose style Whisper then follows. */
  private List<Integer> prompt(List<String> terms) {
    List<Integer> fitting = List.of();
    for (int count = 1; count <= terms.size(); count++) {
      List<Integer> tokens =
          tokenizer.encode(" " + String.join(", ", terms.subList(0, count)) + ".").stream()
              .filter(controls::isText)
              .toList();
      if (controls.opening(controls.start(), tokens).size() > config.textPositions() / 2) {
        break;
      }
      fitting = tokens;
    }
    return fitting;
  }

  /**
   * The first trustworthy reading, trying each opening in turn, since a prompt can lead Whisper
   * astray.
   */
  private List<TimedWords> read(Passage passage, List<List<Integer>> openings, Runnable step) {
    try (Scope scope = Scope.open()) {
      WhisperDecoding decoding = new WhisperDecoding(loaded.network(), controls, passage.samples());
      double noSpeech = decoding.noSpeech();
      if (noSpeech > NO_SPEECH) {
        return List.of();
      }
      List<TimedWords> doubtful = List.of();
      int limit =
          Math.min(
              config.textPositions() / 2,
              SPARE_TOKENS + passage.samples().length / SAMPLES_PER_TOKEN);
      for (List<Integer> opening : openings) {
        Reading reading = decoding.read(opening, limit, step);
        List<TimedWords> spans =
            TimedWords.in(passage, reading.tokens(), controls, tokenizer::decode);
        boolean ended = reading.tokens().size() < limit;
        if (ended && reading.confidence() >= LEAST_CONFIDENCE) {
          return spans;
        }
        if (doubtful.isEmpty() && (ended || spans.size() > 1)) {
          doubtful = ended ? spans : spans.subList(0, 1);
        }
      }
      return noSpeech < CLEAR_SPEECH ? doubtful : List.of();
    }
  }

  @Override
  public void close() {
    loaded.close();
    tokenizer.close();
  }
}
