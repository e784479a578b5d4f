package org.preceptor.app.cli.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.review.dictation.ProcedureTerms;
import org.preceptor.app.workflow.review.dictation.SpeechWeights;
import org.preceptor.app.workflow.review.dictation.SpokenComments;
import org.preceptor.app.workflow.review.dictation.TranscribeFile;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.SpeechHints;
import org.preceptor.inference.api.Utterance;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "transcribe",
    description = "Writes down the speech in a sound or video file, on this computer.")
final class TranscribeCommand extends ProjectAction {
  @Parameters(
      index = "1",
      paramLabel = "SOUND",
      description = "A voice memo (M4A, MP3, WAV, Ogg, FLAC or AAC) or a video.")
  Path sound;

  @Option(
      names = "--case",
      paramLabel = "ID",
      description = "Add what is said to this case, as comments at the same times.")
  Optional<String> label = Optional.empty();

  @Option(names = "--rater", paramLabel = "NAME", description = "Whose comments they are.")
  Optional<String> rater = Optional.empty();

  @Option(
      names = "--model",
      paramLabel = "NAME",
      description =
          "whisper-base, or the slower and more accurate whisper-small, which is the default once"
              + " it is on this computer.")
  Optional<String> model = Optional.empty();

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language that is spoken. The default is en.")
  String language = SpeechWeights.LANGUAGE;

  @Mixin ComputeOptions compute;

  record Transcript(String text, List<Utterance> segments, String model) {}

  @Override
  public void run(Project project, Terminal terminal) {
    if (label.isPresent() != rater.isPresent()) {
      throw new BadInputException("To make comments, give both --case and --rater.");
    }
    Pretrained weights =
        model.map(SpeechWeights::named).orElseGet(() -> SpeechWeights.usual(terminal.weights()));
    Optional<Case> subject = label.map(project::requireCase);
    Optional<SpokenComments> comments =
        subject.map(
            found -> new SpokenComments(project, found, new Author.Person(rater.orElseThrow())));
    Procedure procedure =
        subject.map(Case::procedure).orElseGet(project.store().settings()::defaultProcedure);
    SpeechHints hints = new SpeechHints(language, ProcedureTerms.of(procedure));
    TranscribeFile transcription = new TranscribeFile(project, terminal.weights());
    List<Utterance> said =
        compute.run(terminal, controls -> transcription.run(sound, weights, hints, controls));
    terminal.note(
        said.isEmpty()
            ? "No speech was heard."
            : "Written down by " + weights.repository() + ", which can mishear. Check the words.");
    if (comments.isPresent() && !said.isEmpty()) {
      try {
        comments.get().add(sound, said).forEach(terminal::note);
      } catch (BadInputException e) {
        // The words took long to write down, and are still printed.
        terminal.reject(String.valueOf(e.getMessage()));
      }
    }
    terminal.result(
        new Transcript(Utterance.join(said), said, weights.repository()),
        said.stream()
            .map(each -> Time.ofSeconds(each.start()).clock() + "  " + each.text())
            .collect(Collectors.joining("\n")));
  }
}
