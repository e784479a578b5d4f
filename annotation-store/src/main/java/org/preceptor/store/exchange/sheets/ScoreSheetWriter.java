package org.preceptor.store.exchange.sheets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.exchange.table.SheetFormat;

/** Writes people's assessments as a sheet that {@link ScoreSheet} reads back. */
public final class ScoreSheetWriter {
  private ScoreSheetWriter() {}

  /**
   * A row for each case and rater. Where the cases' rubrics differ, a last column says which each
   * row follows, so that their scores are not taken for one scale's.
   */
  public static byte[] write(List<CaseWork> cases, SheetFormat format) {
    List<Rubric> rubrics = cases.stream().map(work -> work.subject().rubric()).distinct().toList();
    boolean mixed = rubrics.stream().anyMatch(each -> !each.poolsWith(rubrics.get(0)));
    List<String> items =
        rubrics.stream()
            .flatMap(rubric -> rubric.itemsAndOverall().stream())
            .map(RubricItem::name)
            .distinct()
            .toList();
    List<Object> header = new ArrayList<>(List.of("case", "rater", "trainee"));
    header.addAll(items);
    header.addAll(mixed ? List.of("narrative", "rubric") : List.of("narrative"));
    List<List<Object>> rows = new ArrayList<>(List.of(header));
    for (CaseWork work : cases) {
      for (Assessment each : work.assessments()) {
        if (isWritten(each)) {
          rows.add(row(work.subject(), each, items).subList(0, header.size()));
        }
      }
    }
    return format.write("Scores", rows);
  }

  /** Whether it has anything that a sheet holds. */
  public static boolean isWritten(Assessment assessment) {
    return !assessment.scores().isEmpty()
        || assessment.overall().isPresent()
        || !assessment.narrative().isBlank();
  }

  private static List<Object> row(Case subject, Assessment assessment, List<String> items) {
    Rubric rubric = subject.rubric();
    Map<String, Score> answers = new HashMap<>(assessment.scores());
    assessment.overall().ifPresent(score -> answers.put(rubric.overall().name(), score));
    List<Object> row =
        new ArrayList<>(
            List.of(
                subject.label().text(), assessment.rater().name(), subject.trainee().orElse("")));
    for (String item : items) {
      row.add(Optional.ofNullable(answers.get(item)).map(ScoreSheetWriter::cell).orElse(""));
    }
    row.add(assessment.narrative());
    row.add(rubric.id() + ", version " + rubric.version());
    return row;
  }

  private static Object cell(Score score) {
    return score instanceof Score.Given given ? given.value() : "n/a";
  }
}
