package org.preceptor.app.jobs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.json.Sha256;

/**
 * A model's {@code run.json}: what its card does not say about the run that made it.
 *
 * @param versions of the programs that it ran on, by name
 * @param steps those of all its stages, cross-validation included
 * @param resumedFromStep how many of them its last sitting found already done
 * @param seconds how long that sitting took
 * @param peakMemory that sitting's, in bytes, where the system tells it
 * @param crossValidation each case's mark in the round that left it out, by {@link CaseScore#key}
 * @param checksums the SHA-256 of each of its {@link #WEIGHTS}, which an older model lacks
 */
public record RunRecord(
    Origin origin,
    Map<String, String> versions,
    String device,
    int threads,
    long steps,
    long resumedFromStep,
    double seconds,
    Optional<Long> peakMemory,
    Map<String, Double> crossValidation,
    Map<String, String> checksums) {
  /** Its name in a model's folder. */
  public static final String FILE = "run.json";

  /** The files of weights that a model's folder may hold. */
  public static final List<String> WEIGHTS =
      Stream.of("", "clips/", "clips/frames/", "frames/")
          .map(part -> part + Pretrained.WEIGHTS_FILE)
          .toList();

  /**
   * Where a run's cases came from. They are given by their UUIDs, as labels can change.
   *
   * @param run tells this run from any other
   * @param release the name and checksum of the release, if it was one
   * @param learntFrom by this model, or by any that it was fine-tuned from
   */
  public record Origin(
      String run, Optional<String> release, List<String> learntFrom, List<String> checkedOn) {
    public boolean used(CaseId id) {
      return learntFrom.contains(id.toString()) || checkedOn.contains(id.toString());
    }
  }

  /** Empty for a model that has none, or a damaged one: the model works without it. */
  public static Optional<RunRecord> in(Path model) {
    try {
      Path file = model.resolve(FILE);
      ObjectNode json = (ObjectNode) ModelJson.tree(file);
      json.putIfAbsent("checksums", json.objectNode());
      return Optional.of(ModelJson.convert(file, json, RunRecord.class));
    } catch (RefusedException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** The same without the marks of single cases and the release's name, for use elsewhere. */
  public RunRecord forOthers() {
    return new RunRecord(
        new Origin(origin.run(), Optional.empty(), origin.learntFrom(), origin.checkedOn()),
        versions,
        device,
        threads,
        steps,
        resumedFromStep,
        seconds,
        peakMemory,
        Map.of(),
        checksums);
  }

  /** The checksums of the weights that are in a model's folder now. */
  public static Map<String, String> checksumsIn(Path model) throws IOException {
    Map<String, String> checksums = new TreeMap<>();
    for (String name : WEIGHTS) {
      if (Files.exists(model.resolve(name))) {
        checksums.put(name, Sha256.of(model.resolve(name), read -> {}));
      }
    }
    return checksums;
  }

  public void writeInto(Path model) {
    ModelJson.write(model.resolve(FILE), this);
  }
}
