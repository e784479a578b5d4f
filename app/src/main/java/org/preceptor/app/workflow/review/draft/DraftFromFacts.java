package org.preceptor.app.workflow.review.draft;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.facts.CaseFacts;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.TextFile;

/** Writes a rater's draft from what is known of a case, in the project's wording. */
public final class DraftFromFacts {
  private static final String WORDING = "draft-wording.txt";

  private final Project project;
  private final Path ownWording;

  public DraftFromFacts(Project project) {
    this.project = project;
    ownWording = project.folder().resolve(WORDING);
  }

  /** From the stored case, as far as blind mode shows it to the rater. */
  public FactsDraft write(Case subject, Author rater) {
    CaseWork work = project.store().work().on(subject.id());
    return write(project.store().assignments().isBlind() ? Blinding.of(work, rater) : work, rater);
  }

  /**
   * From this work alone.
   *
   * @throws BadInputException if the project's wording is broken
   */
  public FactsDraft write(CaseWork work, Author rater) {
    CaseFacts facts = CaseFacts.of(work, rater);
    DraftTemplate template =
        Files.exists(ownWording)
            ? DraftTemplate.parse(TextFile.read(ownWording).text(), ownWording.toString())
            : DraftTemplate.parse(builtInWording(), WORDING);
    return template.fill(
        Stream.concat(
                new AssessmentFacts(facts, work.marksBy(rater).comments(), rater, work.duration())
                    .all(),
                new OperationFacts(facts, rater, work.duration()).all())
            .toList());
  }

  /** The file that holds the project's own wording, which starts as a copy of the built-in one. */
  public Path wordingToEdit() {
    if (!Files.exists(ownWording)) {
      AtomicFile.write(ownWording, builtInWording());
    }
    return ownWording;
  }

  private static String builtInWording() {
    try (InputStream file = DraftFromFacts.class.getResourceAsStream(WORDING)) {
      return new String(Objects.requireNonNull(file).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
