package org.preceptor.app.ui.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.exchange.ImportScores;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.writers.PhaseWriters;

class ExchangeViewModelsTest extends OnABench {
  @Test
  void unknownColumnsAndLabelsAreMatchedImportedExportedAndUndone() throws IOException {
    LabelImportViewModel model = new LabelImportViewModel(bench.desk);
    model.take(List.of(file("v.csv", "Schritt;Beginn;End\nPreparation;0;1,5\nCalot;1,5;3")));
    bench.settle();
    assertThat(model.columnMatches().getValue())
        .extracting(Match::word)
        .containsExactly("Schritt", "Beginn");

    model.matchColumn("Schritt", "phase");
    model.matchColumn("Beginn", "start");
    bench.settle();
    assertThat(model.labelMatches().getValue())
        .extracting(each -> each.chosen().title())
        .containsExactly("Not matched", "Preparation");
    assertThat(model.session.cautions().getValue())
        .contains("Match it under Labels")
        .doesNotContain("--");

    model.matchLabel("Calot", "CalotTriangleDissection");
    model.session.carryOut();
    bench.settle();
    assertThat(bench.store.cases().all()).as("before the preview has caught up").isEmpty();

    model.session.carryOut();
    bench.settle();
    assertThat(export())
        .content()
        .endsWith("v,Preparation,0,1.5\nv,CalotTriangleDissection,1.5,3\n");

    UndoViewModel undo = new UndoViewModel(bench.desk);
    undo.begin();
    bench.settle();
    undo.undo(undo.imports.get(0));
    bench.settle();
    assertThat(bench.desk.cases().all()).isEmpty();
    assertThat(bench.desk.openCase().subject().getValue()).isEmpty();
  }

  @Test
  void aToolFileIsTakenAsMarksAndWaitsForItsUnknownLabel() throws IOException {
    Case subject = bench.add("v");
    LabelImportViewModel model = new LabelImportViewModel(bench.desk);
    model.take(List.of(file("v-tool.txt", "Frame\tHook\tLaser\n0\t1\t1\n")));
    bench.settle();
    assertThat(model.labelMatches().getValue())
        .extracting(each -> each.word() + ": " + each.chosen().title())
        .containsExactly("Laser: Not matched", "Hook: Mark: Hook");
    assertThat(model.session.cautions().getValue())
        .contains("Match it under Labels")
        .doesNotContain("--");
    assertThat(model.session.ready().getValue()).isFalse();

    model.matchLabel("Laser", "lane:instruments");
    bench.settle();
    model.session.carryOut();
    bench.settle();

    assertThat(
            bench.store.work().on(subject.id()).marksBy(Bench.RATER).in(Lane.INSTRUMENTS).inWords())
        .isEqualTo("Hook 1, Laser 1");
  }

  @Test
  void phasesImportedIntoTheOpenCaseAreWhatItsRaterGoesOnToEdit() throws IOException {
    bench.open(bench.add("v"));
    LabelImportViewModel model = new LabelImportViewModel(bench.desk);
    model.take(List.of(file("v-phase.txt", "0\t0\n50\t1")));
    bench.settle();

    model.session.carryOut();
    bench.settle();

    assertThat(
            bench
                .desk
                .openCase()
                .sitting()
                .getValue()
                .orElseThrow()
                .asOpened()
                .trackBy(Bench.RATER))
        .map(Track::end)
        .hasValue(Time.ofSeconds(4));
  }

  @Test
  void aScoreSheetWaitsForItsRaterAndShowsTheScoresInTheRubricsOrder() throws IOException {
    ScoreImportViewModel model = new ScoreImportViewModel(bench.desk);
    bench.files.answer(file("s.csv", "case,Overall,Gewebe\nv,3,n/a"));
    model.choose();
    bench.settle();
    assertThat(model.session.cautions().getValue()).endsWith("name one above.");

    model.rater.set("rater-b");
    model.matchColumn("Gewebe", "Respect for tissue");
    bench.settle();

    ImportScores.Preview preview = model.session.preview().getValue().orElseThrow();
    assertThat(ScoreImportViewModel.scores(preview.rows().get(0), preview.rubric()))
        .isEqualTo("n/a  –  –  –  –  –  –  3");
    assertThat(model.session.ready().getValue()).isTrue();
  }

  @Test
  void thePreviewAsksForAnEncodingAndThenWhichCaseANameMeans() throws IOException {
    Case monday = bench.add("v");
    bench
        .store
        .cases()
        .save(
            Case.create(new CaseLabel("w"), monday.procedure(), monday.rubric())
                .withParts(List.of(VideoFile.open(bench.video("v.copy")).asPart())),
            Bench.RATER);
    ScoreImportViewModel model = new ScoreImportViewModel(bench.desk);
    bench.files.answer(
        Files.writeString(
            folder.resolve("s.csv"),
            "video,rater,narrative\nv,a,Хорошо",
            Charset.forName("windows-1251")));
    model.choose();

    answer(model.session, "Cyrillic");
    answer(model.session, "Case w");

    assertThat(model.session.preview().getValue().orElseThrow().rows())
        .extracting(row -> row.label() + " " + row.assessment().narrative())
        .containsExactly("w Хорошо");
  }

  @Test
  void thePreviewAsksWhatPhasesAreCountedFrom() throws IOException {
    LabelImportViewModel model = new LabelImportViewModel(bench.desk);
    model.take(List.of(file("v.csv", "phase,start,end\n1,0,5")));

    answer(model.session, "Counted from 1");

    assertThat(model.labelMatches().getValue())
        .extracting(each -> each.chosen().title())
        .containsExactly("Preparation");
    assertThat(model.session.ready().getValue()).isTrue();
  }

  @Test
  void anExportIntoAFolderAsksBeforeItReplacesAFile() throws IOException {
    bench.store.work().save(bench.add("v").id(), Team.marked(Bench.RATER, 1));
    Path own = file("phases.csv", "mine");
    ExportViewModel export = new ExportViewModel(bench.desk);
    export.begin();
    bench.settle();
    export.format.set(PhaseWriters.named("csv"));
    bench.files.answer(folder);

    export.exportPhases();
    bench.settle();
    assertThat(export.question.get()).contains("phases.csv already exists");
    assertThat(own).hasContent("mine");

    export.replace();
    bench.settle();
    assertThat(own).content().contains("Preparation");
  }

  /** Answers the latest question, which must be holding the import up. */
  private void answer(ImportSession<?, ?> session, String title) {
    bench.settle();
    assertThat(session.ready().getValue()).isFalse();
    assertThat(session.cautions().getValue()).contains("under Questions").doesNotContain("--");
    List<Match> questions = session.doubts().questions().getValue();
    Match latest = questions.get(questions.size() - 1);
    latest.meanings().stream()
        .filter(each -> each.title().equals(title))
        .forEach(each -> session.doubts().answer(latest.word(), each.value()));
    bench.settle();
  }

  private Path export() {
    ExportViewModel export = new ExportViewModel(bench.desk);
    export.begin();
    bench.settle();
    export.format.set(PhaseWriters.named("csv"));
    bench.files.answer(folder.resolve("out"));
    export.exportPhases();
    bench.settle();
    return folder.resolve("out/phases.csv");
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
