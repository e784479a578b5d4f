package org.preceptor.app.download;

import java.util.List;
import org.preceptor.inference.api.Pretrained;

/** The files of one repository on the hub, and what its weights must be. */
record Publication(String repository, List<String> files, long weightsBytes, String weightsSha256) {
  static Publication of(Pretrained weights) {
    return new Publication(
        weights.repository(), weights.files(), weights.weightsBytes(), weights.weightsSha256());
  }
}
