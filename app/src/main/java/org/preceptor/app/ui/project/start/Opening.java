package org.preceptor.app.ui.project.start;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.CaseId;

/**
 * A project that has been opened for the window, which must now take it over or close it.
 *
 * @param firstCase the case to show, when it is not to be the first
 * @param videos those to add at once
 * @param quickStart whether they go in as proposed, and the first is played
 */
public record Opening(
    Project project, Optional<CaseId> firstCase, List<Path> videos, boolean quickStart) {
  public Opening(Project project, Optional<CaseId> firstCase, List<Path> videos) {
    this(project, firstCase, videos, false);
  }
}
