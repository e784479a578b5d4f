package org.preceptor.app.workflow.models.analyse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.FindingsFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;

/**
 * What each phase model last found in each video, beyond the timeline: where the instruments are,
 * and the evidence that a correction needs. It lies in the cache, and an analysis puts it back.
 */
public final class KeptFindings {
  private final Project project;

  public KeptFindings(Project project) {
    this.project = project;
  }

  /** Empty for an online run, a case with no video, or once the cache has been cleared. */
  public Optional<PhaseFindings> of(Case subject, Author.Model model) {
    return file(subject, model).flatMap(FindingsFile::read);
  }

  void keep(Case subject, Author.Model model, PhaseFindings findings) {
    file(subject, model).ifPresent(file -> file.write(findings));
  }

  /** By the author's name, as the store keeps that author's latest run. */
  private Optional<FindingsFile> file(Case subject, Author.Model model) {
    if (!subject.hasVideo() || model.ranOnline()) {
      return Optional.empty();
    }
    String name = UUID.nameUUIDFromBytes(Names.key(model.name()).getBytes(UTF_8)) + ".gz";
    Path folder = project.derivedFrom(CaseVideo.of(subject).fingerprint()).resolve("findings");
    return Optional.of(new FindingsFile(folder.resolve(name)));
  }
}
