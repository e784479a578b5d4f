package org.preceptor.app.jobs;

import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.json.Sha256;
import org.preceptor.store.text.AtomicFile;

/**
 * What an analysis found in one case, with what it was asked. Models give the same answer to the
 * same question, even when they sample, so it need not be asked twice.
 */
public record AnswerFile(Path path) {
  private static final Logger LOG = System.getLogger(AnswerFile.class.getName());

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
      for (Class<?> code : List.of(Job.class, PhaseModel.class)) {
        terms.add(stamp(Path.of(code.getProtectionDomain().getCodeSource().getLocation().toURI())));
      }
      for (Job.Subject subject : job.subjects()) {
        if (subject.source() instanceof CaseVideo video) {
          video.parts().forEach(part -> terms.add(stamp(part.path())));
        }
        for (Path model :
            Stream.concat(subject.phaseModel().stream(), subject.reportModel().stream()).toList()) {
          try (Stream<Path> files = Files.walk(model)) {
            files.filter(Files::isRegularFile).sorted().map(AnswerFile::stamp).forEach(terms::add);
          }
        }
      }
      return Sha256.of(terms.stream());
    } catch (IOException | URISyntaxException e) {
      throw new JobFailedException("A model's files could not be read: " + e, e);
    }
  }

  /** Empty if the file is missing or damaged, or answers another question. */
  public Optional<List<JobEvent>> answersTo(String question) {
    try (InputStream file = Files.newInputStream(path);
        InputStream whole = new GZIPInputStream(file)) {
      Content content = JobJson.MAPPER.readValue(whole.readAllBytes(), Content.class);
      return Optional.of(content.answers).filter(any -> content.question.equals(question));
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** A failure to write costs only the next analysis its head start. */
  public void write(String question, List<JobEvent> answers) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      JobJson.MAPPER.writeValue(new GZIPOutputStream(bytes), new Content(question, answers));
      AtomicFile.write(path, bytes.toByteArray());
    } catch (IOException | UncheckedIOException | BadInputException e) {
      LOG.log(Logger.Level.WARNING, "Could not keep an analysis", e);
    }
  }

  private static String stamp(Path file) {
    return file + " " + file.toFile().length() + " " + file.toFile().lastModified();
  }
}
