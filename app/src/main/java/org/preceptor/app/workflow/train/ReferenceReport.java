package org.preceptor.app.workflow.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Scale;

/**
 * Merges scores and narratives into the text that a report model learns to write. Hi-GaTA's authors
 * ask a cloud model to do this; here it is a fixed rule, and the raters' words are kept as they
 * are.
 */
public final class ReferenceReport {
  /** How a draft opens, and so a narrative that was taken from one. */
  private static final Pattern OPENING = Pattern.compile("^Overall rating \\d+ of \\d+\\.\\s*");

  private ReferenceReport() {}

  /** The report, which is empty if the case has not been assessed. */
  public static String of(Reference reference, Scale scale) {
    List<String> sentences = new ArrayList<>();
    reference.overall().ifPresent(points -> sentences.add(rating("Overall rating", points, scale)));
    if (reference.narratives().isEmpty()) {
      reference.scores().forEach((item, points) -> sentences.add(rating(item, points, scale)));
    } else {
      reference.narratives().stream()
          .map(String::strip)
          .map(
              text ->
                  reference.overall().isPresent() ? OPENING.matcher(text).replaceFirst("") : text)
          .filter(text -> !text.isEmpty())
          .forEach(sentences::add);
    }
    return String.join(" ", sentences);
  }

  /** What one rater's assessment would give, if it were the only one. */
  public static String of(Case subject, Assessment assessment) {
    CaseWork alone =
        new CaseWork(
            subject, List.of(), List.of(assessment), List.of(), List.of(), Optional.empty());
    return of(alone.reference(), subject.rubric().scale());
  }

  /** The assessment with its report reworded. Text that changes nothing is not kept. */
  public static Assessment reworded(Case subject, Assessment assessment, String text) {
    Assessment plain = assessment.withReferenceReport("");
    return text.strip().equals(of(subject, plain)) ? plain : assessment.withReferenceReport(text);
  }

  /** A median halfway between two points is rounded up, since a report gives whole points. */
  private static String rating(String item, double points, Scale scale) {
    return item + " " + Math.round(points) + " of " + scale.max() + ".";
  }
}
