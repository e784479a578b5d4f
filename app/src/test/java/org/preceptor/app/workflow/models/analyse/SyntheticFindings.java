package org.preceptor.app.workflow.models.analyse;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.PhaseEvidence;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sightings;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Track;

/** Leaves in a project what a model that sees would, with no model and no picture behind it. */
public final class SyntheticFindings {
  public static final Author.Model MODEL = new Author.Model("synthetic-seer");

  private static final Rate RATE = new Rate(1);

  private SyntheticFindings() {}

  /**
   * A sample a second, each leaning by one nat to the phase that is named for it. Samples with the
   * same look are alike, and all others unlike. The grasper is always at (0.25, 0.5), and from the
   * third second the hook is at (0.75, 0.25), as is a unit that is no instrument.
   */
  public static void leave(
      Project project, Case subject, List<String> leanings, List<Integer> looks) {
    List<String> phases = subject.procedure().phaseIds();
    int samples = leanings.size();
    long[] edges = IntStream.rangeClosed(0, samples).mapToLong(RATE::startMicros).toArray();
    float[][] scores = new float[samples][phases.size()];
    byte[][] alike = new byte[samples][Collections.max(looks) + 1];
    float[] places = new float[samples * 3 * Sightings.FIELDS];
    for (int sample = 0; sample < samples; sample++) {
      Arrays.fill(scores[sample], -2);
      scores[sample][phases.indexOf(leanings.get(sample))] = -1;
      alike[sample][looks.get(sample)] = 100;
      float late = sample < 2 ? 0.1f : 0.9f;
      float[] seen = {0.9f, 0.25f, 0.5f, late, 0.75f, 0.25f, late, 0.75f, 0.25f};
      System.arraycopy(seen, 0, places, sample * seen.length, seen.length);
    }
    PhaseEvidence.Prices prices =
        new PhaseEvidence.Prices(0.1, new double[phases.size()][phases.size()], 1);
    PhaseEvidence evidence =
        new PhaseEvidence(phases, edges, scores, new double[samples], prices, alike);
    Sightings sightings = new Sightings(RATE, List.of("grasper", "hook", "dissect"), places);
    Track track = new Guidance(evidence).around(Track.EMPTY);
    project.store().work().save(subject.id(), new PhaseRun(MODEL, track, List.of()));
    project
        .store()
        .work()
        .save(
            subject.id(),
            new AuthoredMarks(MODEL, SeenMarks.of(sightings, edges, subject.procedure())));
    new KeptFindings(project)
        .keep(
            subject,
            MODEL,
            new PhaseFindings(List.of(), List.of(), Optional.of(sightings), Optional.of(evidence)));
  }
}
