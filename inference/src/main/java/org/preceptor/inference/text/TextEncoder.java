package org.preceptor.inference.text;

import java.util.List;
import org.preceptor.inference.nn.Tensor;

/** The frozen encoder of HTT-Net's descriptions (its eq. 1). */
@FunctionalInterface
public interface TextEncoder {
  /** One vector of length one for each text, as [texts, width]. */
  Tensor encode(List<String> texts);
}
