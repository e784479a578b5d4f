package org.preceptor.inference.higata;

import org.preceptor.inference.nn.Tensor;

/**
 * A case to learn from or to check with.
 *
 * @param features [clips, clip width]
 * @param scores a row of the {@link ScoreVector}
 * @param report its reference report, without times
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and handed straight to libtorch.
record TrainingExample(String id, Tensor features, float[] scores, String report) {}
