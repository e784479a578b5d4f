package org.preceptor.app.download;

import java.util.List;
import java.util.Optional;
import org.preceptor.inference.api.Pretrained;

/**
 * The files of one repository on the hub, and what its weights must be.
 *
 * @param weightsBytes exact if there is a checksum, and otherwise an estimate
 */
record Publication(
    String repository, List<String> files, long weightsBytes, Optional<String> weightsSha256) {
  static Publication of(Pretrained weights) {
    return new Publication(
        weights.repository(), weights.files(), weights.weightsBytes(), weights.weightsSha256());
  }

  /** The most that the weights may come to. */
  long mostBytes() {
    return weightsBytes + leeway();
  }

  /** Whether a file of this length could be the weights. */
  boolean fits(long bytes) {
    return Math.abs(bytes - weightsBytes) <= leeway();
  }

  private long leeway() {
    return weightsSha256.isPresent() ? 0 : weightsBytes / 10;
  }
}
