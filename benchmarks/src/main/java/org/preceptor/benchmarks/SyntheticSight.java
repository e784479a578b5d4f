package org.preceptor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.FindingsFile;
import org.preceptor.app.jobs.HeatFile;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.analyse.KeptFindings;
import org.preceptor.app.workflow.models.analyse.MapHeat;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sightings;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;

/**
 * Gives an analysed drill synthetic instruments and heat maps, as if from a model that sees:
 * PROJECT CASE. The drill's starter has neither, and drawing them costs the window the same whoever
 * made them.
 */
public final class SyntheticSight {
  private static final Author.Model MODEL = new Author.Model("synthetic-sight");
  private static final Lane INSTRUMENTS =
      new Lane(Lane.INSTRUMENTS, "Instruments", List.of("Left grasper", "Right grasper"));
  private static final Rate RATE = new Rate(2);
  private static final int COLUMNS = 28;
  private static final int ROWS = 16;

  private final Random random = new Random(1);
  private final Project project;
  private final Case subject;
  private final int samples;

  private SyntheticSight(Project project, Case subject) {
    this.project = project;
    this.subject = subject;
    samples = RATE.count(subject.duration().micros());
  }

  public static void main(String[] arguments) throws IOException {
    try (Project project = Project.open(Path.of(arguments[0]))) {
      new SyntheticSight(project, project.requireCase(arguments[1])).write();
    }
  }

  private void write() throws IOException {
    PhaseRun run = project.store().work().on(subject.id()).latestPhaseRun().orElseThrow();
    SavedModel starter = new Models(project).require(run.model().name());
    Files.writeString(
        Files.createDirectories(project.models().resolve(MODEL.name())).resolve(ModelCard.FILE),
        Files.readString(starter.folder().resolve(ModelCard.FILE))
            .replaceFirst("\"format\" : \\d+", "\"format\" : " + ModelCard.FORMAT)
            .replace("\"tiny\"", "\"quick\""));
    project.store().work().save(subject.id(), new PhaseRun(MODEL, run.track(), run.attention()));

    addInstrumentLane();

    KeptFindings kept = new KeptFindings(project);
    new FindingsFile(cached("findings", Names.key(MODEL.name())))
        .write(
            new PhaseFindings(
                List.of(),
                List.of(),
                Optional.of(sightings()),
                kept.of(subject, run.model()).flatMap(PhaseFindings::evidence)));
    byte[] heat = new byte[samples * COLUMNS * ROWS];
    random.nextBytes(heat);
    new HeatFile(cached("heat-maps", MODEL.name() + "\n" + starter.card().snapshot().trained()))
        .write(new HeatMaps(RATE, COLUMNS, ROWS, List.of(), heat));

    MapHeat maps = new MapHeat(project, new PretrainedWeights(project.models(), Map.of()));
    if (kept.of(subject, MODEL).isEmpty() || maps.stored(subject, MODEL.name()).isEmpty()) {
      throw new IllegalStateException("The window would not find what was written.");
    }
  }

  /** Only what is in that lane is ringed, and the drill has none. */
  private void addInstrumentLane() {
    Procedure drill = subject.procedure();
    Procedure next =
        new Procedure(
            drill.id(),
            drill.version() + 1,
            drill.name(),
            drill.phases(),
            drill.transitions(),
            drill.units(),
            Stream.concat(drill.lanes().stream(), Stream.of(INSTRUMENTS)).toList(),
            drill.describedBy(),
            drill.synthetic());
    project.store().cases().save(subject.withProcedure(next), new Author.Generator());
  }

  /** Every instrument is always in view, and always on the move. */
  private Sightings sightings() {
    List<String> units = INSTRUMENTS.labels();
    float[] values = new float[samples * units.size() * Sightings.FIELDS];
    for (int at = 0; at < values.length; at++) {
      values[at] = at % Sightings.FIELDS == 0 ? 1 : random.nextFloat(0.4f, 0.6f);
    }
    return new Sightings(RATE, units, values);
  }

  private Path cached(String folder, String key) throws IOException {
    Path derived = project.derivedFrom(CaseVideo.of(subject).fingerprint());
    return Files.createDirectories(derived.resolve(folder))
        .resolve(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + ".gz");
  }
}
