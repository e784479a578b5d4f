package org.preceptor.app.workflow.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.inference.api.LocalLanguage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Procedure;

class ModelFileTest {
  private static final Monitor UNWATCHED = (activity, fraction) -> {};
  private static final String WEIGHTS = "model.safetensors";
  private static final String PATIENT = "patient-0042";

  @AutoClose private Ward sender;
  @AutoClose private Ward receiver;
  private Path folder;
  private Path file;

  @BeforeEach
  void open(@TempDir Path temporary) {
    folder = temporary;
    file = folder.resolve("sent.preceptor-model");
    sender = new Ward(folder.resolve("sender"));
    receiver = new Ward(folder.resolve("receiver"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"starter-phases", "starter-reports"})
  void aModelArrivesWholeAndReplacesNone(String name) throws IOException {
    SavedModel sent = sender.models.require(name);
    export(sent);
    SavedModel got = receive();
    assertThat(got.name()).isEqualTo(name + "-1");
    assertThat(got.folder().toFile().list())
        .containsExactlyInAnyOrder(sent.folder().toFile().list());
    assertThat(Files.mismatch(got.folder().resolve(WEIGHTS), sent.folder().resolve(WEIGHTS)))
        .isEqualTo(-1);
    assertThat(PlainCard.of(got.card())).isEqualTo(PlainCard.of(sent.card()));
    assertThat(receiver.models.definitions().procedure("drill", 1)).isPresent();
  }

  @Test
  void noCaseIdNorPathNorStrayFileLeaves() throws IOException {
    SavedModel model = trained(ModelTask.REPORTS);
    ModelCard card = model.card();
    ModelCard telling =
        new ModelCard(
            1,
            "m",
            card.kind(),
            card.preset(),
            card.validFor(),
            Map.of(),
            List.of(),
            Optional.empty(),
            Optional.empty(),
            new ModelCard.Snapshot(Instant.EPOCH, 1, List.of(PATIENT), List.of(PATIENT)),
            Map.of(),
            List.of(),
            "none");
    telling.write(model.folder());
    telling.write(Files.createDirectory(model.folder().resolve("clips")));
    new RunRecord(
            new RunRecord.Origin("run", Optional.of(PATIENT), List.of(), List.of()),
            Map.of(),
            "CPU",
            1,
            1,
            0,
            1,
            Optional.empty(),
            Map.of(PATIENT, 1.0),
            Map.of())
        .writeInto(model.folder());
    new LocalLanguage("/home/" + PATIENT).write(model.folder());
    Files.writeString(model.folder().resolve("notes.txt"), PATIENT);
    export(sender.models.require("m"));
    assertThat(entries())
        .containsOnlyKeys("manifest.json", "model.json", "run.json", "clips/model.json", WEIGHTS)
        .allSatisfy((name, text) -> assertThat(text).doesNotContain(PATIENT));
    assertThat(receive().card().snapshot().training()).hasSize(1);
    assertThat(new ExportModel(sender.project).disclosure(model).warnings())
        .hasSize(2)
        .first()
        .asString()
        .contains("can repeat the narratives");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../up.json",
        "clips/../../up.json",
        "..\\up.json",
        "local.json",
        "model.pt",
        "chat_template.jinja"
      })
  void anyOtherEntryIsRefused(String name) throws IOException {
    exportEdited(name, text -> "{}");
    assertRefused("no part of a model");
    assertThat(receiver.project.folder().resolve("up.json")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"manifest.json", "model.json"})
  void oneFromANewerVersionIsRefusedUntouched(String name) throws IOException {
    exportEdited(name, text -> "{\"format\": 99}");
    byte[] before = Files.readAllBytes(file);
    assertRefused("newer version");
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void aCardOverItsLimitIsNotUnpacked() throws IOException {
    exportEdited("model.json", text -> text + " ".repeat(16 << 20));
    assertRefused("limit of 16 MB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../mine", "/mine\\u2028", "..\\u2003", "C:mine"})
  void aCardCannotPointAtAFolderOfThisComputer(String path) throws IOException {
    exportEdited(
        "model.json",
        text ->
            text.replace(
                "\"settings\" : { }", "\"settings\" : {\"language.model\": \"" + path + "\"}"));
    assertRefused("language.model");
  }

  @Test
  void aCardsNameCannotBeAPath() throws IOException {
    exportEdited("model.json", text -> text.replace("\"m\"", "\"../m\""));
    assertRefused("cannot be a model's name");
  }

  @Test
  void halfOfACharacterInACardDoesNotStopTheImport() throws IOException {
    exportEdited("model.json", text -> text.replace("\"none\"", "\"a\\ud800\""));
    assertThat(receive().card().licence()).isEqualTo("a?");
  }

  @Test
  void damageIsNoticed() throws IOException {
    export(trained(ModelTask.PHASES));
    String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
    Files.writeString(
        file, bytes.replace("some weights", "some weighty"), StandardCharsets.ISO_8859_1);
    assertRefused("is damaged");
    Files.writeString(file, bytes.substring(0, bytes.length() / 2), StandardCharsets.ISO_8859_1);
    assertRefused("not copied whole");
  }

  @Test
  void aProcedureOfTheSameNumberWithOtherPhasesIsRefused() throws IOException {
    exportEdited("manifest.json", text -> text.replace("\"Preparation\"", "\"Access\""));
    assertRefused("is not this project's");
  }

  @Test
  void aRewordedProcedureIsTakenForTheOneHere() throws IOException {
    Procedure first = Definitions.procedure("cholecystectomy");
    sender
        .models
        .definitions()
        .save(
            new Procedure(
                first.id(),
                3,
                "Reworded",
                first.phases(),
                first.transitions(),
                first.units(),
                "A test.",
                false));
    SavedModel model = sender.trained("m", ModelTask.PHASES, first.id(), 3, "osats");
    Files.writeString(model.folder().resolve(WEIGHTS), "");
    export(model);
    assertThat(receive().objectionTo(receiver.withoutVideo("v"), receiver.models.definitions()))
        .isEmpty();
    assertThat(receiver.models.definitions().procedure(first.id(), 3)).isEmpty();
  }

  private SavedModel trained(ModelTask kind) throws IOException {
    SavedModel model = sender.trained("m", kind);
    Files.writeString(model.folder().resolve(WEIGHTS), "some weights");
    return model;
  }

  private void export(SavedModel model) {
    new ExportModel(sender.project)
        .run(model, Destination.of(sender.project, file, Destination.AGREED), UNWATCHED);
  }

  private SavedModel receive() {
    return new ImportModel(receiver.project).run(file, Optional.empty(), UNWATCHED).model();
  }

  private void assertRefused(String cause) {
    assertThatThrownBy(this::receive)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
    assertThat(receiver.project.models()).isEmptyDirectory();
  }

  private Map<String, String> entries() throws IOException {
    Map<String, String> entries = new HashMap<>();
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        entries.put(
            entry.getName(),
            new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    return entries;
  }

  private void exportEdited(String name, UnaryOperator<String> edit) throws IOException {
    export(trained(ModelTask.PHASES));
    Map<String, String> entries = entries();
    entries.put(name, edit.apply(entries.getOrDefault(name, "")));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
  }
}
