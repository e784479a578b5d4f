package org.preceptor.app.workflow.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.api.ModelTask.PHASES;
import static org.preceptor.inference.api.ModelTask.REPORTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.files.Folders;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.BadInputException;

class ModelsTest {
  @AutoClose private Ward ward;

  @BeforeEach
  void open(@TempDir Path folder) {
    ward = new Ward(folder);
  }

  @Test
  void theFirstOfEachKindBecomesCurrentAndALaterOneWhenAsked() throws IOException {
    ward.trained("first", PHASES);
    ward.trained("second", PHASES);
    ward.trained("writer", REPORTS);
    assertThat(current(PHASES)).contains("first");
    assertThat(current(REPORTS)).contains("writer");

    ward.models.use("SECOND");
    assertThat(current(PHASES)).contains("second");
    assertThat(ward.models.isCurrent(ward.models.require("first"))).isFalse();
  }

  @Test
  void whenTheCurrentModelIsDeletedTheNextToBeTrainedTakesOver() throws IOException {
    Folders.discard(ward.trained("first", PHASES).folder());
    assertThat(current(PHASES)).contains("starter-cholecystectomy");

    ward.trained("second", PHASES);
    assertThat(current(PHASES)).contains("second");
  }

  @Test
  void aNameInUseIsRefusedInAnyLetterCase() throws IOException {
    ward.trained("mine", PHASES);

    assertThatThrownBy(() -> ward.models.requireFree(new ModelName("MINE")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("already a model");
  }

  @Test
  void aNameTakenDuringTrainingCostsNeitherModel() throws IOException {
    ward.trained("mine", PHASES);

    assertThat(ward.trained("mine", REPORTS).name()).isEqualTo("mine-1");
    assertThat(ward.models.require("mine").kind()).isEqualTo(PHASES);
  }

  @Test
  void aDamagedModelIsNamedAndHidesNoOther() throws IOException {
    ward.trained("good", PHASES);
    Files.writeString(ward.trained("bad", PHASES).folder().resolve("model.json"), "{");

    Models.Listing listing = ward.models.list();

    assertThat(listing.models())
        .extracting(SavedModel::name)
        .contains("good")
        .doesNotContain("bad");
    assertThat(listing.damaged()).singleElement().asString().contains("bad", "damaged");
  }

  @Test
  void aPathIsNotAModelsName() throws IOException {
    ward.trained("mine", PHASES);

    assertThatThrownBy(() -> ward.models.require("../models/mine"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("The models are: mine");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "..", "../up", "a/b", "a\\b", ".hidden", "dot.", "NUL", "com1.v2", "-x"})
  void aNameThatIsUnsafeAsAFolderIsRefused(String name) {
    assertThatThrownBy(() -> new ModelName(name)).isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"m", "phases-1", "Galle v2.1", "胆囊", "console"})
  void anOrdinaryNameIsKept(String name) {
    assertThat(new ModelName(name).text()).isEqualTo(name);
  }

  private Optional<String> current(ModelTask kind) {
    return ward.models.current("cholecystectomy", kind).map(SavedModel::name);
  }
}
