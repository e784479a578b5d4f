package org.preceptor.app.workflow.share;

import java.util.Set;
import org.preceptor.app.draw.Overlay;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.redact.Pseudonyms;

/**
 * What an export holds besides the picture. Masks, cuts and blanks are no matter of choice, and
 * metadata is never copied.
 *
 * @param notes whether a lesson's web page carries the speaker's notes
 */
public record Sharing(Set<Overlay> overlays, boolean sound, boolean realNames, boolean notes) {
  public static final Sharing USUAL = new Sharing(Overlay.USUAL, false, false, false);

  public Sharing {
    overlays = Set.copyOf(overlays);
  }

  Pseudonyms namesIn(Project project) {
    return realNames ? Pseudonyms.NONE : Pseudonyms.of(project);
  }
}
