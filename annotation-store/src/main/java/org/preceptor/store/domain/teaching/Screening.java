package org.preceptor.store.domain.teaching;

import java.util.List;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.VideoPart;

/**
 * What a search of a case's video found that could identify somebody. All of it is hidden, but for
 * what a person has chosen to keep.
 *
 * @param videos the fingerprints of the parts that were searched, in order
 * @param procedure the id of the case's procedure, which had a say in {@code method}
 * @param found masks over burnt-in text, and blanks where the camera is outside the body
 * @param kept what is shown on purpose
 */
public record Screening(
    List<String> videos, String procedure, Method method, Redaction found, Redaction kept) {
  /** How the stretches outside the body were looked for. Text is looked for in every video. */
  public enum Method {
    /** They were not, as the video is not endoscopic. */
    NONE,
    COLOUR,
    COLOUR_AND_ENCODER
  }

  public Screening {
    videos = List.copyOf(videos);
  }

  public static Screening of(Case subject, Method method, Redaction found) {
    return new Screening(
        fingerprints(subject), subject.procedure().id(), method, found, Redaction.NONE);
  }

  /** Whether it speaks of the case as it is. It says nothing of a video that it has not seen. */
  public boolean fits(Case subject) {
    return videos.equals(fingerprints(subject)) && procedure.equals(subject.procedure().id());
  }

  public Redaction hidden() {
    return found.minus(kept);
  }

  /** What was found, and is kept. */
  public Redaction shown() {
    return found.minus(hidden());
  }

  public Screening keeping(Redaction more) {
    return withKept(kept.plus(more));
  }

  public Screening hidingAgain(Redaction part) {
    return withKept(kept.minus(part));
  }

  /** With what was kept of an earlier one, if that was of the same pictures. */
  public Screening after(Screening earlier) {
    return videos.equals(earlier.videos) ? withKept(earlier.kept) : this;
  }

  private Screening withKept(Redaction other) {
    return new Screening(videos, procedure, method, found, other);
  }

  private static List<String> fingerprints(Case subject) {
    return subject.parts().stream().map(VideoPart::fingerprint).toList();
  }
}
