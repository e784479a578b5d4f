package org.preceptor.inference.weights;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** How a safetensors file stores a number. All are widened to 32 bits as they are read. */
enum Precision {
  F32(Float.BYTES),
  BF16(Short.BYTES),
  F16(Short.BYTES);

  final int bytes;

  Precision(int bytes) {
    this.bytes = bytes;
  }

  static Optional<Precision> named(String dtype) {
    return Arrays.stream(values()).filter(each -> each.name().equals(dtype)).findFirst();
  }

  /** The values in a little-endian buffer. DJL's own bfloat16 tensors abort the JVM. */
  float[] widen(ByteBuffer stored) {
    float[] values = new float[stored.remaining() / bytes];
    if (this == F32) {
      stored.asFloatBuffer().get(values);
      return values;
    }
    short[] halves = new short[values.length];
    stored.asShortBuffer().get(halves);
    for (int i = 0; i < values.length; i++) {
      values[i] = this == BF16 ? Float.intBitsToFloat(halves[i] << 16) : ieeeHalf(halves[i]);
    }
    return values;
  }

  private static float ieeeHalf(short bits) {
    int magnitude = (bits & 0x7fff) << 13;
    boolean finite = (bits & 0x7c00) != 0x7c00;
    // The product moves the exponent's bias from 15 to 127, for subnormal numbers too.
    float value =
        finite
            ? Float.intBitsToFloat(magnitude) * 0x1p112f
            : Float.intBitsToFloat(magnitude | 0x7f80_0000);
    return bits < 0 ? -value : value;
  }
}
