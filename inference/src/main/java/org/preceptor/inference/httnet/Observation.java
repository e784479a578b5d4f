package org.preceptor.inference.httnet;

import java.util.List;
import java.util.Optional;
import org.preceptor.inference.nn.Tensor;

/**
 * What a model's first half makes of a case, for HTT-Net to read.
 *
 * @param features one row for each of HTT-Net's steps, [steps, width]
 * @param looks one row for each sample, alike where the frames are
 * @param units those of the procedure, by index, whose presence the features tell
 * @param reading the patch head's, if the model has one
 */
record Observation(
    Tensor features, Tensor looks, List<Integer> units, Optional<CaseReading> reading) {}
