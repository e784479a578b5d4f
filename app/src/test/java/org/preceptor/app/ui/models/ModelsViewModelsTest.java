package org.preceptor.app.ui.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.app.download.HubSettings;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;

class ModelsViewModelsTest extends OnABench {
  @Test
  void aReportModelLeavesOnlyAfterItsWarningAndIsShownWhenImported() {
    ShelfViewModel shelf = new ShelfViewModel(bench.desk);
    Path file = folder.resolve("m.preceptor-model");
    bench.files.answer(file);
    shelf.reload();
    bench.settle();
    assertThat(shelf.entries)
        .as("before any case is a drill")
        .isNotEmpty()
        .noneMatch(entry -> entry.model().card().validFor().synthetic());
    Procedure drill =
        Definitions.builtInProcedures().stream()
            .filter(Procedure::synthetic)
            .findFirst()
            .orElseThrow();
    bench
        .store
        .cases()
        .save(
            Case.create(new CaseLabel("drill"), drill, bench.store.settings().defaultRubric()),
            Bench.RATER);
    shelf.reload();
    bench.settle();
    shelf.shown.set(Optional.of(entry(shelf, "starter-reports")));
    shelf.askToExport(entry(shelf, "starter-reports").model());
    bench.settle();
    assertThat(shelf.exportWarning().getValue()).contains("can repeat the narratives");
    assertThat(file).doesNotExist();
    shelf.answerExport(true);
    bench.settle();
    shelf.importModel();
    bench.settle();
    assertThat(shelf.shown.get().orElseThrow().model().name()).isEqualTo("starter-reports-1");
    shelf.use(entry(shelf, "starter-reports").model());
    bench.settle();
    assertThat(shelf.entries)
        .filteredOn(ShelfViewModel.Entry::inUse)
        .extracting(entry -> entry.model().name())
        .contains("starter-phases", "starter-reports")
        .doesNotContain("starter-reports-1");
  }

  private static ShelfViewModel.Entry entry(ShelfViewModel shelf, String name) {
    return shelf.entries.stream()
        .filter(each -> each.model().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aFaultyTokenKeepsTheSheetOpenAndASoundOneIsSaved() {
    ConnectionViewModel connection = new ConnectionViewModel(bench.services);
    connection.begin();
    bench.settle();
    connection.token.set("two words");
    connection.save();
    bench.settle();
    assertThat(connection.open.get()).isTrue();
    assertThat(connection.problem.get()).contains("Copy it again");
    connection.token.set("example");
    connection.save();
    bench.settle();
    assertThat(connection.open.get()).isFalse();
    assertThat(bench.services.weights().settings().saved())
        .isEqualTo(Map.of(HubSettings.TOKEN, "example"));
  }

  @Test
  void aFolderWithoutLibtorchIsRefusedAndNothingIsSetUp() {
    DeviceViewModel device = new DeviceViewModel(bench.desk);
    bench.files.answer(folder);
    device.takeFromFolder();
    assertThat(bench.notices()).hasSize(1);
    assertThat(device.libraries().getValue()).isEmpty();
  }
}
