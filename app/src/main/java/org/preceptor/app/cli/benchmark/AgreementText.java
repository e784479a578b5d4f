package org.preceptor.app.cli.benchmark;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.MarkAgreement;
import org.preceptor.store.agreement.PhaseAgreement;
import org.preceptor.store.agreement.ScoreAgreement;
import org.preceptor.store.text.Plural;

/** What {@code agreement} prints for people. */
final class AgreementText {
  private static final String INDENT = "  ";

  private AgreementText() {}

  static String of(Agreement agreement) {
    return scores(agreement) + "\n" + phases(agreement) + marks(agreement.marks());
  }

  private static String marks(List<MarkAgreement> marks) {
    if (marks.isEmpty()) {
      return "";
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("LABEL", "CASES", "KAPPA BY TIME", "MOMENTS MATCHED"));
    for (MarkAgreement each : marks) {
      rows.add(
          List.of(
              each.what().label(),
              Integer.toString(each.cases()),
              each.kappa().brief(),
              each.matchedInWords()));
    }
    return "\nMarks, where two raters looked\n" + Columns.of(INDENT, rows);
  }

  private static String scores(Agreement agreement) {
    if (agreement.scores().stream().allMatch(each -> each.cases() == 0)) {
      return "Agreement on scores is " + agreement.total().alpha().interval().inFull() + ".\n";
    }
    ScoreAgreement total = agreement.total();
    List<List<String>> items = new ArrayList<>();
    items.add(List.of("ITEM", "CASES", "ICC(2,1)", "ICC(2,k)", "QUADRATIC KAPPA", "ALPHA"));
    for (ScoreAgreement each : agreement.scores()) {
      items.add(
          List.of(
              each.name(),
              Integer.toString(each.cases()),
              each.absolute().single().inFull(),
              each.absolute().average().brief(),
              each.kappa().quadratic().brief(),
              each.alpha().interval().brief()));
    }
    return Columns.of("", items)
        + total.caveat().map(sentence -> sentence + "\n").orElse("")
        + "\nThe total, with 95 % intervals\n"
        + Columns.of(
            INDENT,
            total.iccs().entrySet(),
            form -> List.of(form.getKey(), form.getValue().inFull()))
        + "\nLeniency: points of the total above the other raters\n"
        + Columns.of(
            INDENT, total.leniency(), each -> List.of(each.rater().name(), each.points().inFull()));
  }

  private static String phases(Agreement agreement) {
    PhaseAgreement phases = agreement.phases();
    if (phases.pairs().isEmpty()) {
      return "Agreement on phases is " + phases.kappa().inFull() + ".";
    }
    return "Phases of %s: kappa %s\n"
            .formatted(Plural.of(phases.cases(), "case"), phases.kappa().inFull())
        + Columns.of(
            INDENT,
            phases.pairs(),
            pair ->
                List.of(
                    pair.first().name() + " and " + pair.second().name(), pair.kappa().inFull()))
        + phases.boundaries()
        + "\n"
        + Columns.of(
            INDENT,
            phases.starts().entrySet(),
            start ->
                List.of("Start of " + start.getKey(), start.getValue().median().brief() + " s"));
  }
}
