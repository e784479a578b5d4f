package org.preceptor.app.workflow.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.benchmark.InATeam;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.upkeep.CheckProject;
import org.preceptor.inference.api.Pretrained;

class WeightsCheckTest extends InATeam {
  @Test
  void weightsWithNoChecksumAreDamagedByZerosOrNaNs() throws IOException {
    Path weights = imported().resolve(Pretrained.WEIGHTS_FILE);
    byte[] sound = Files.readAllBytes(weights);
    assertThat(problems()).isEmpty();

    for (byte filling : new byte[] {0, -1}) {
      byte[] damaged = sound.clone();
      Arrays.fill(damaged, damaged.length / 2, damaged.length, filling);
      Files.write(weights, damaged);
      assertThat(problems()).singleElement().asString().contains(weights.toString(), "damaged");
    }
  }

  @Test
  void aChecksumFindsOneWrongBitAndTravelsWithTheModel() throws IOException {
    Path model = imported();
    new RunRecord(
            new RunRecord.Origin("run", Optional.empty(), List.of(), List.of()),
            Map.of(),
            "CPU",
            1,
            1,
            0,
            1,
            Optional.empty(),
            Map.of(),
            RunRecord.checksumsIn(model))
        .writeInto(model);
    assertThat(problems()).isEmpty();
    byte[] bytes = Files.readAllBytes(model.resolve(Pretrained.WEIGHTS_FILE));
    bytes[bytes.length - 4] ^= 1;
    Files.write(model.resolve(Pretrained.WEIGHTS_FILE), bytes);

    assertThat(problems()).hasSize(1);
    assertThatThrownBy(() -> copy("own", "again")).hasMessageContaining("damaged since");
  }

  @Test
  void aRecordWithoutChecksumsIsStillRead() throws IOException {
    Files.writeString(
        folder.resolve(RunRecord.FILE),
        """
        {"origin": {"run": "r", "release": null, "learntFrom": [], "checkedOn": []},
         "versions": {}, "device": "CPU", "threads": 1, "steps": 7, "resumedFromStep": 0,
         "seconds": 1, "peakMemory": null, "crossValidation": {}}
        """);

    assertThat(RunRecord.in(folder).map(RunRecord::steps)).contains(7L);
  }

  private Path imported() throws IOException {
    Path model = copy("starter-reports", "own");
    Files.deleteIfExists(model.resolve(RunRecord.FILE));
    return model;
  }

  private Path copy(String name, String other) {
    Path file = folder.resolve(other + ExportModel.ENDING);
    new ExportModel(project)
        .run(
            new Models(project).require(name),
            Destination.of(project, file, Destination.AGREED),
            (activity, share) -> {});
    return new ImportModel(project)
        .run(file, Optional.of(other), (activity, share) -> {})
        .model()
        .folder();
  }

  private List<String> problems() {
    return CheckProject.run(project, (activity, share) -> {}).problems();
  }
}
