package org.preceptor.store.exchange.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.preceptor.store.domain.Samples.MOTION;
import static org.preceptor.store.domain.Samples.OSATS;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.RATER_B;
import static org.preceptor.store.domain.Samples.TISSUE;
import static org.preceptor.store.domain.Samples.file;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Score;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.text.TextFile;

class ScoreSheetTest {
  private static final String CLEAN =
      """
      case,rater,trainee,Respect for tissue,Time and motion,Overall,narrative
      v1,rater-a,Trainee 1,3,n/a,4,"Slow, but ""safe"".
      Test text."
      """;

  private static final String FROM_A_SPREADSHEET =
      """
      \uFEFFsep=;\r
      Scores, spring;;\r
      \r
       VIDEO ;Investigator;Student;respect_for_tissue;TIME & MOTION (1-5);Overall rating;Feedback\r
      ;;;\r
       v1.mp4 ;rater-a\u00A0;Trainee 1;3,0;N.A.;４;"Slow, but ""safe"".\r
      Test text."\r
      v2;rater-a\r
      Total;;;3;;4\r
      """;

  private static final String REORDERED_WITH_TABS =
      """
      \tnarrative\tOverall\tTime and motion\tRespect for tissue\ttrainee\trater\tcase
      \t"Slow, but ""safe"".
      Test text."\t4.0\t–\t3E+00\tTrainee 1\trater-a\tv1
      """;

  @ParameterizedTest
  @ValueSource(strings = {CLEAN, FROM_A_SPREADSHEET, REORDERED_WITH_TABS, CLEAN + CLEAN})
  void aSheetReadsTheSameHoweverItWasSaved(String text) {
    Assessment expected =
        Assessment.blank(RATER_A)
            .withScore(TISSUE, Score.of(3))
            .withScore(MOTION, Score.NOT_ASSESSABLE)
            .withOverall(Score.of(4))
            .withNarrative("Slow, but \"safe\".\nTest text.");
    assertThat(read(text).rows())
        .extracting(ScoreRow::label, ScoreRow::trainee, ScoreRow::assessment)
        .containsExactly(tuple(new CaseLabel("v1"), Optional.of("Trainee 1"), expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v1,a,T,6 | row 3: "Time and motion" is 6, but the OSATS scale is 1 to 5.
          v1,a,T,3.5 | row 3: "Time and motion" is "3.5", but a score is a whole number
          v1,a,T,3,5 | row 3: there are more cells than headings.
          ,a,T,3 | row 3: there are scores, but no case.
          v1,,T,3 | row 3: no rater is named.
          V0,A,T,3 | row 3: A already scored V0 differently (s.csv, row 2).
          v0,b,U,3 | row 3: the trainee of v0 is "U" here, but "T" in an earlier row.
          v1,"a,T,3 | row 3: a quotation mark is opened and never closed.
          """)
  void aFaultIsNamedWithItsRow(String row, String message) {
    assertThatThrownBy(() -> read("case,rater,trainee,Time and motion\nv0,a,T,2\n" + row))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("s.csv, " + message);
  }

  @Test
  void aMisspeltItemIsReportedAsBothUnusedAndMissing() {
    ScoreSheet sheet = read("case,rater,Time and moton,Overall\nv1,a,2,3");
    assertThat(sheet.ignoredColumns()).containsExactly("Time and moton");
    assertThat(sheet.missingItems()).contains(MOTION);
  }

  @Test
  void anItemWithTwoColumnsIsRefused() {
    assertThatThrownBy(() -> read("case,rater,Overall,overall rating\nv1,a,2,3"))
        .hasMessage("s.csv, row 1: \"Overall\" has more than one column.");
  }

  @Test
  void theGivenRaterStandsInOnlyForRowsThatNameNone() {
    TextFile file = file("s.csv", "case,rater,Overall\nv1,,2\nv1,rater-a,3");
    assertThat(
            ScoreSheet.read(
                    TableFile.of(file), OSATS, Optional.of(RATER_B), Mapping.NONE, CaseNames.none())
                .rows())
        .extracting(row -> row.assessment().rater())
        .containsExactly(RATER_B, RATER_A);
  }

  @Property(seed = "4", tries = 400)
  void aDamagedSheetIsReadOrRefusedByName(@ForAll Random random) {
    StringBuilder text = new StringBuilder(CLEAN);
    for (int i = 0; i < 3; i++) {
      int at = random.nextInt(text.length());
      text.replace(
          at,
          at + random.nextInt(4),
          List.of("", ",", "\n", "\"", "9", ";", "/").get(random.nextInt(7)));
    }
    try {
      read(text.toString()).rows().forEach(row -> OSATS.check(row.assessment()));
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith("s.csv");
    }
  }

  private static ScoreSheet read(String text) {
    return ScoreSheet.read(
        TableFile.of(file("s.csv", text)), OSATS, Optional.empty(), Mapping.NONE, CaseNames.none());
  }
}
