package org.preceptor.app.cli.exchange;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.table.Mapping;
import picocli.CommandLine.Option;

/** Which parts of an annotation program's file to take, and what its labels mean. */
final class TierOptions {
  @Option(
      names = {"--tier", "--observation"},
      paramLabel = "NAME",
      description =
          "A tier, observation or sheet to take (default for phases: the one named for them).")
  List<String> tiers = new ArrayList<>();

  @Option(
      names = "--subject",
      paramLabel = "NAME",
      description = "The one subject to take from BORIS (default: all).")
  Optional<String> subject;

  @Option(
      names = "--label",
      paramLabel = "LABEL=MEANING",
      description =
          "What a label means: a phase, a lane's label, lane:NAME to add it to that lane, comment"
              + " or ignore. Repeat it for each.")
  Map<String, String> labels = new LinkedHashMap<>();

  PhaseChoices with(Optional<String> caseId, SheetOptions sheet, Optional<Integer> firstPhase) {
    return new PhaseChoices(
        caseId.map(CaseLabel::new),
        tiers,
        subject,
        new Mapping(sheet.columns),
        sheet.mappingWith(labels),
        sheet.answers.with(firstPhase));
  }
}
