package org.preceptor.app.jobs;

import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.LocalLanguage;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.store.json.Sha256;

/**
 * What an analysis found in one case, with what it was asked. Models give the same answer to the
 * same question, even when they sample, so it need not be asked twice.
 */
public record AnswerFile(Path path) {

  /** A model's files lie in its folder, or in one within that. */
  private static final int MODEL_DEPTH = 2;

  private record Content(String question, List<JobEvent> answers) {}

  /**
   * A digest of all that a job's answers depend on. It changes with the models' files, the videos,
   * and this program's own code.
   */
  public static String question(Job.Analyse job, Compute compute) {
    try {
      List<String> terms = new ArrayList<>();
      terms.add(
          JobJson.MAPPER
              .writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
              .writeValueAsString(List.of(job, compute.device(), compute.libtorch())));
      for (Class<?> code : List.of(Job.class, PhaseModel.class, Sha256.class)) {
        Path classes = Path.of(code.getProtectionDomain().getCodeSource().getLocation().toURI());
        terms.addAll(stamps(classes, Integer.MAX_VALUE));
      }
      for (Job.Subject subject : job.subjects()) {
        if (subject.source() instanceof CaseVideo video) {
          video.parts().forEach(part -> terms.add(stamp(part.path())));
        }
        for (Path model : modelsOf(subject, job)) {
          terms.addAll(stamps(model, MODEL_DEPTH));
        }
      }
      return Sha256.of(terms.stream());
    } catch (IOException | UncheckedIOException | URISyntaxException e) {
      throw new JobFailedException("A model's files could not be read: " + e, e);
    }
  }

  /** Empty if the file is missing or damaged, or answers another question. */
  public Optional<List<JobEvent>> answersTo(String question) {
    return CompressedJson.read(path, Content.class)
        .filter(content -> content.question.equals(question))
        .map(Content::answers);
  }

  /** A failure to write costs only the next analysis its head start. */
  public void write(String question, List<JobEvent> answers) {
    CompressedJson.write(path, new Content(question, answers));
  }

  /** A language model of the user's own lies outside the report model's folder. */
  private static List<Path> modelsOf(Job.Subject subject, Job.Analyse job) {
    return Stream.of(
            subject.phaseModel(),
            subject.reportModel(),
            subject.reportModel().flatMap(LocalLanguage::of),
            Optional.ofNullable(job.wording().get(BaseWeights.LANGUAGE)).map(Path::of))
        .flatMap(Optional::stream)
        .filter(Files::isDirectory)
        .toList();
  }

  private static List<String> stamps(Path root, int depth) throws IOException {
    try (Stream<Path> files = Files.walk(root.toRealPath(), depth)) {
      return files.filter(Files::isRegularFile).sorted().map(AnswerFile::stamp).toList();
    }
  }

  private static String stamp(Path file) {
    return file + " " + file.toFile().length() + " " + file.toFile().lastModified();
  }
}
