package org.preceptor.inference.httnet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.backbone.PatchEncoders;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.weights.Loaded;

/**
 * Lends a phase model's view of each frame to another model: for each clip, how likely each unit is
 * to be in view, and each phase. Closing it frees the phase model.
 */
public final class FrameEvidence implements AutoCloseable {

  private final PhaseRecogniser model;
  private final PatchFeatures frames;

  private FrameEvidence(PhaseRecogniser model) {
    this.model = model;
    this.frames = (PatchFeatures) model.frames();
  }

  public static FrameEvidence open(BaseWeights.Seeing model, Storage storage) {
    return new FrameEvidence(PhaseRecogniser.open(model.path(), model.card(), storage));
  }

  /** Copies all that {@link #open} needs, and nothing about the cases that it learnt from. */
  public static void copy(BaseWeights.Seeing model, Path folder) throws IOException {
    model.card().withoutCaseIds().write(folder);
    for (String name : List.of(Loaded.FILE, PhaseRecogniser.BLUEPRINT_FILE)) {
      Files.copy(model.path().resolve(name), folder.resolve(name));
    }
    Path ownEncoder = model.path().resolve(BaseWeights.BORROWED);
    if (Files.isDirectory(ownEncoder)) {
      PatchEncoders.borrow(ownEncoder, folder);
    }
  }

  public int width() {
    return frames.evidenceWidth();
  }

  /** As [clips, width]. A video that the phase model has analysed is not watched again. */
  public Tensor of(Footage footage, Monitor monitor) {
    return frames.evidence(
        footage, () -> frames.observe(footage, Causality.ALLOWED, monitor).reading().orElseThrow());
  }

  @Override
  public void close() {
    model.close();
  }
}
