package org.preceptor.inference.httnet;

import org.preceptor.inference.nn.Convolution;
import org.preceptor.inference.nn.Dropout;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * Finds units and phases among a frame's patches, with a map for each. An instrument is a few
 * patches and their mean is mostly the patient, so nothing is pooled before the maps. This is our
 * addition to HTT-Net, whose own weights on a unit need not mean that it is in view.
 */
final class PatchHead {
  /** A phase is told by the scene, so its score is the mean of this share of its map. */
  private static final double PHASE_SHARE = 0.16;

  /** Takes off most of what summing over a few hundred cells adds to a unit's logit. */
  private static final double UNIT_OFFSET = -7;

  /** Of whole features, since a patch's neighbours would give away one that it alone had lost. */
  private static final Dropout DROPOUT = new Dropout(0.3);

  /** Logits by picture, unit or phase, and cell. */
  record Maps(Tensor units, Tensor phases) {
    /**
     * [pictures, units]. With the mean of the few highest cells, a rare unit whose first guesses
     * fall elsewhere is never found; a smooth maximum lets every cell learn.
     */
    Tensor unitLogits() {
      return units.logSumExp().plus(UNIT_OFFSET);
    }

    /** [pictures, phases]. */
    Tensor phaseLogits() {
      return phases.meanOfHighest((int) Math.ceil(PHASE_SHARE * phases.size(2)));
    }
  }

  private final int units;
  private final Linear embed;
  private final Convolution neighbours;

  private final Linear maps;

  PatchHead(Parameters parameters, int patchWidth, int width, int units, int phases) {
    this.units = units;
    this.embed = new Linear(parameters.at("embed"), patchWidth, width);
    this.neighbours = Convolution.depthwise(parameters.at("neighbours"), width, 3);

    this.maps = new Linear(parameters.at("maps"), width, units + phases);
  }

  /** From centred patches, [pictures, rows, columns, patch width]. */
  Maps apply(Tensor patches) {
    Tensor kept = DROPOUT.apply(Tensors.full(1, patches.size(0), 1, 1, patches.size(3)));
    Tensor cells = embed.apply(patches.times(kept)).gelu();
    // A cell sees only its neighbours: a head that was shown the whole scene did no better.
    Tensor all =
        maps.apply(cells.plus(neighbours.apply(cells).gelu()))
            .reshape(patches.size(0), patches.size(1) * patches.size(2), -1)
            .transpose(1, 2);
    return new Maps(all.slice(1, 0, units), all.slice(1, units, all.size(1)));
  }
}
