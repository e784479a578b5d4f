package org.preceptor.inference.nn;

import ai.djl.Device;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.jni.JniUtils;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;

/** Makes tensors on the chosen device. Each owns its memory and shares none with Java. */
public final class Tensors {
  private static final ThreadLocal<ByteBuffer> STAGING =
      ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(1 << 16));

  private Tensors() {}

  /** Copies values given in row-major order. */
  public static Tensor of(float[] values, int... shape) {
    ByteBuffer buffer = staging(values.length * Float.BYTES);
    buffer.asFloatBuffer().put(values);
    return copy(buffer, DataType.FLOAT32, shape);
  }

  /** Copies a matrix of at least one row. */
  public static Tensor ofRows(float[][] rows) {
    FloatBuffer values = FloatBuffer.allocate(rows.length * rows[0].length);
    Arrays.stream(rows).forEach(values::put);
    return of(values.array(), rows.length, rows[0].length);
  }

  /** Reads the leading bytes as unsigned, giving floats from 0 to 255. */
  public static Tensor ofBytes(byte[] values, int... shape) {
    int length = Math.toIntExact(shape(shape).size());
    return Scope.tidy(
        () -> {
          ByteBuffer buffer = staging(length).put(0, values, 0, length);
          PtNDArray bytes = copy(buffer, DataType.UINT8, shape).array();
          return new Tensor(JniUtils.to(bytes, DataType.FLOAT32, Torch.manager().getDevice()));
        });
  }

  /** A tensor with the same value everywhere; with no shape, a scalar. */
  public static Tensor full(double value, int... shape) {
    return full(Torch.manager(), value, shape);
  }

  /** Normal noise around zero. */
  public static Tensor normal(double deviation, int... shape) {
    PtNDManager manager = Torch.manager();
    return new Tensor(
        JniUtils.normal(
            manager, 0, deviation, shape(shape), DataType.FLOAT32, manager.getDevice()));
  }

  /** Uniform noise between {@code -bound} and {@code bound}. */
  public static Tensor uniform(double bound, int... shape) {
    PtNDManager manager = Torch.manager();
    return new Tensor(
        JniUtils.uniform(
            manager, -bound, bound, shape(shape), DataType.FLOAT32, manager.getDevice()));
  }

  /** Joins tensors along an axis that they already have. */
  public static Tensor concat(int axis, Tensor... parts) {
    return concat(axis, List.of(parts));
  }

  /** Joins tensors along an axis that they already have. */
  public static Tensor concat(int axis, List<Tensor> parts) {
    PtNDArray[] arrays = parts.stream().map(Tensor::array).toArray(PtNDArray[]::new);
    return new Tensor(JniUtils.cat(arrays, axis));
  }

  static Tensor full(PtNDManager manager, double value, int... shape) {
    return new Tensor(
        JniUtils.full(
            manager,
            shape(shape),
            value,
            DataType.FLOAT32,
            manager.getDevice(),
            SparseFormat.DENSE));
  }

  static Tensor indices(int[] values) {
    ByteBuffer buffer = staging(values.length * Long.BYTES);
    for (int i = 0; i < values.length; i++) {
      buffer.putLong(i * Long.BYTES, values[i]);
    }
    return copy(buffer, DataType.INT64, values.length);
  }

  static Shape shape(int... sizes) {
    return new Shape(longs(sizes));
  }

  static long[] longs(int... values) {
    return Arrays.stream(values).asLongStream().toArray();
  }

  // DJL wraps a buffer without owning it, and a backward pass would read it after Java has freed or
  // reused it. So the wrapper lives only until it has been copied.
  private static Tensor copy(ByteBuffer direct, DataType type, int... sizes) {
    Shape shape = shape(sizes);
    if (direct.remaining() != shape.size() * type.getNumOfBytes()) {
      throw new IllegalArgumentException(direct.remaining() + " bytes do not fill " + shape);
    }
    Device device = Torch.manager().getDevice();
    try (PtNDArray wrapper =
        JniUtils.createNdFromByteBuffer(
            Torch.manager(), direct, shape, type, SparseFormat.DENSE, device)) {
      return new Tensor(JniUtils.clone(wrapper));
    } finally {
      Reference.reachabilityFence(direct);
    }
  }

  private static ByteBuffer staging(int bytes) {
    if (STAGING.get().capacity() < bytes) {
      STAGING.set(ByteBuffer.allocateDirect(bytes));
    }
    return STAGING.get().slice(0, bytes).order(ByteOrder.nativeOrder());
  }
}
