package org.preceptor.inference.httnet;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.path.PhasePath;

/** The patch head and then HTT-Net, at the starter's size, for checking a device. */
public final class HttNetTrial implements Layer {
  private static final int PHASES = 7;

  private final PatchHead head;
  private final HttNet network;
  private final PhasePath path;

  public HttNetTrial(Parameters weights, int patchWidth) {
    List<String> ids = IntStream.range(0, PHASES).mapToObj(Integer::toString).toList();
    ProcedureText procedure =
        new ProcedureText(
            ids.stream().map(id -> new ProcedureText.Phase(id, id)).toList(),
            ids.stream().skip(1).map(id -> new ProcedureText.Transition("0", id, id)).toList(),
            ids.stream().map(id -> new ProcedureText.Unit(id, id, ids)).toList());
    ProcedurePrior prior = new ProcedurePrior(weights.at("prior"), procedure, 384);
    prior.expectDescribedChanges();
    var config = new HttNet.Config(32, 9, 4, 0, 0, 0.3, 4, 8, new HttNet.Parts(true, true, 3));
    head = new PatchHead(weights.at("head"), patchWidth, 96, ids.size(), PHASES);
    network = new HttNet(weights.at("network"), config, prior, ids.size());
    path = new PhasePath(new PhasePath.Config(7, 7, 1), prior.successions());
  }

  /** From [frames, rows, columns, patch width] to each frame's logits. */
  @Override
  public Tensor apply(Tensor patches) {
    return network
        .apply(head.apply(patches).unitLogits(), UnitPrior.NONE, new FullMask(), path)
        .frames();
  }
}
