package org.preceptor.inference.nn;

import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.DataType;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An array of floats in libtorch. Operations broadcast as PyTorch's do and return new tensors,
 * which belong to the current {@link Scope}. A negative axis counts from the end.
 */
public final class Tensor {
  private final PtNDArray array;

  Tensor(PtNDArray array) {
    this.array = array;
  }

  public int[] shape() {
    return Arrays.stream(array.getShape().getShape()).mapToInt(Math::toIntExact).toArray();
  }

  public int size(int axis) {
    int[] shape = shape();
    return shape[Math.floorMod(axis, shape.length)];
  }

  public Tensor plus(Tensor other) {
    return new Tensor(JniUtils.add(array(), other.array()));
  }

  // DJL's own operations with a number keep it in Java's memory, where a backward pass that follows
  // a garbage collection finds rubbish. Every number becomes a tensor of libtorch's instead.
  public Tensor plus(double number) {
    return plus(Tensors.full(number));
  }

  public Tensor minus(Tensor other) {
    return new Tensor(JniUtils.sub(array(), other.array()));
  }

  public Tensor times(Tensor other) {
    return new Tensor(JniUtils.mul(array(), other.array()));
  }

  public Tensor times(double number) {
    return times(Tensors.full(number));
  }

  public Tensor dividedBy(Tensor other) {
    return new Tensor(JniUtils.div(array(), other.array()));
  }

  public Tensor matmul(Tensor other) {
    return new Tensor(JniUtils.matmul(array(), other.array()));
  }

  public Tensor abs() {
    return new Tensor(JniUtils.abs(array));
  }

  public Tensor square() {
    return new Tensor(JniUtils.square(array));
  }

  public Tensor sqrt() {
    return new Tensor(JniUtils.sqrt(array));
  }

  public Tensor exp() {
    return new Tensor(JniUtils.exp(array));
  }

  public Tensor log() {
    return new Tensor(JniUtils.log(array));
  }

  public Tensor sigmoid() {
    return new Tensor(JniUtils.sigmoid(array));
  }

  public Tensor gelu() {
    return new Tensor(JniUtils.gelu(array));
  }

  /** GELU as approximated with a hyperbolic tangent. */
  public Tensor geluTanh() {
    return Operators.call("gelu_tanh", this);
  }

  public Tensor tanh() {
    return new Tensor(JniUtils.tanh(array));
  }

  public Tensor silu() {
    return Operators.call("silu", this);
  }

  /** Over the last axis. */
  public Tensor softmax() {
    return new Tensor(JniUtils.softmax(array, -1, DataType.FLOAT32));
  }

  /** Over the last axis. */
  public Tensor logSoftmax() {
    return new Tensor(JniUtils.logSoftmax(array, -1, DataType.FLOAT32));
  }

  /** Scales each vector along the last axis to length one. */
  public Tensor normalised() {
    return new Tensor(JniUtils.normalize(array, 2, -1, 1e-12));
  }

  /** Gives each vector along the last axis a mean of zero and a deviation of one. */
  public Tensor standardised() {
    return Operators.call("standardised", this);
  }

  /** The mean of the {@code count} highest values along the last axis, which is dropped. */
  public Tensor meanOfHighest(int count) {
    return Operators.call("mean_of_highest", this, Operators.number(count));
  }

  /** A smooth maximum along the last axis, which is dropped. */
  public Tensor logSumExp() {
    return Operators.call("log_sum_exp", this);
  }

  /** The sum of all elements, as a scalar. */
  public Tensor sum() {
    return new Tensor(JniUtils.sum(array));
  }

  /** Keeps the axis, with size one. */
  public Tensor sum(int axis) {
    return new Tensor(JniUtils.sum(array, new long[] {axis}, true));
  }

  /** The mean of all elements, as a scalar. */
  public Tensor mean() {
    return new Tensor(JniUtils.mean(array));
  }

  /** Keeps the axis, with size one. */
  public Tensor mean(int axis) {
    return new Tensor(JniUtils.mean(array, axis, true));
  }

  /** One size may be -1, to stand for whatever is left. */
  public Tensor reshape(int... shape) {
    return new Tensor(JniUtils.reshape(array, Tensors.longs(shape)));
  }

  public Tensor transpose(int first, int second) {
    return new Tensor(JniUtils.transpose(array, first, second));
  }

  public Tensor permute(int... axes) {
    return new Tensor(JniUtils.permute(array, Tensors.longs(axes)));
  }

  /** Repeats axes of size one, without copying. */
  public Tensor expand(int... shape) {
    return new Tensor(JniUtils.broadcast(array, Tensors.shape(shape)));
  }

  /** The positions from {@code from} up to, but without, {@code to}. */
  public Tensor slice(int axis, int from, int to) {
    return new Tensor(JniUtils.slice(array, axis, from, to, 1));
  }

  /** The given positions along an axis, in the given order and with repeats. */
  public Tensor select(int axis, int... positions) {
    return Operators.call("select", this, Operators.number(axis), Tensors.indices(positions));
  }

  /** The same with the first axis in reverse. */
  public Tensor reversed() {
    return new Tensor(JniUtils.flip(array, new long[] {0}));
  }

  /** Moved along the first axis, with what falls off one end coming in at the other. */
  public Tensor rolled(int places) {
    return Operators.call("roll", this, Operators.number(places));
  }

  /** For a matrix: each column's highest value up to each row. */
  public Tensor runningMaximum() {
    return Operators.call("running_maximum", this);
  }

  /** For a matrix: the mean of each {@code window} rows in a row. */
  public Tensor movingMean(int window) {
    return Operators.call("moving_mean", this, Operators.number(window));
  }

  /** For a matrix: {@code count} rows, to which each of these is added as {@code owners} says. */
  public Tensor sumInto(int count, int[] owners) {
    return Operators.call("sum_into", this, Operators.number(count), Tensors.indices(owners));
  }

  /** For a matrix: the distance from each row to the nearest row of another. */
  public Tensor distanceToNearest(Tensor others) {
    return Operators.call("distance_to_nearest", this, others);
  }

  /** The same values, through which no gradient flows. */
  public Tensor detach() {
    return new Tensor(JniUtils.detachGradient(array));
  }

  /** The same values in memory of their own, through which no gradient flows. */
  public Tensor copy() {
    return Scope.tidy(() -> new Tensor(JniUtils.clone(detach().array)));
  }

  /** Replaces the values in place. For weights between steps, not for anything being recorded. */
  public void overwrite(Tensor source) {
    try (Scope scope = Scope.open()) {
      Operators.call("overwrite", detach(), source.detach());
    }
  }

  /** The values in row-major order. */
  public float[] toFloats() {
    // Reading a GPU's tensor makes a copy in main memory, which would last as long as the scope.
    try (Scope scope = Scope.open()) {
      return array.toFloatArray();
    }
  }

  /** The rows of a matrix. */
  public float[][] toRows() {
    float[] values = toFloats();
    int width = size(-1);
    return IntStream.range(0, size(0))
        .mapToObj(row -> Arrays.copyOfRange(values, row * width, (row + 1) * width))
        .toArray(float[][]::new);
  }

  /** The value of a tensor with one element. */
  public float item() {
    return toFloats()[0];
  }

  /** Takes this tensor out of the scope that made it. The caller must then {@link #free} it. */
  public Tensor retain() {
    NDScope.unregister(array);
    return this;
  }

  /** Releases a tensor that was {@linkplain #retain retained}. */
  public void free() {
    array.close();
  }

  /**
   * For an operation. As in PyTorch, only a scalar may be on another device than the one in use.
   */
  PtNDArray array() {
    String own = array.getManager().getDevice().getDeviceType();
    String used = Torch.manager().getDevice().getDeviceType();
    if (!own.equals(used) && !array.isScalar()) {
      throw new IllegalStateException(
          "%s is on the %s, and the work on the %s".formatted(this, own, used));
    }
    return array;
  }

  @Override
  public String toString() {
    return "Tensor" + Arrays.toString(shape());
  }
}
