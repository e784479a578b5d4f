package ai.djl.pytorch.jni;

import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.engine.PtSymbolBlock;
import java.util.List;

/**
 * Calls a TorchScript method, with gradients. {@link IValueUtils#forward} keeps the inputs of a
 * call that fails, and their graph, so a GPU that once ran out of memory would stay full. This is
 * in DJL's package because the native call is private to it.
 */
public final class ScriptCall {
  private ScriptCall() {}

  /** The method's one result, which {@code manager} is given. */
  public static PtNDArray of(
      PtSymbolBlock module, String method, List<PtNDArray> arguments, PtNDManager manager) {
    List<IValue> inputs = arguments.stream().map(IValue::from).toList();
    long[] handles = inputs.stream().mapToLong(IValue::getHandle).toArray();
    try (IValue result =
        new IValue(
            PyTorchLibrary.LIB.moduleRunMethod(module.getHandle(), method, handles, true, false))) {
      return result.toTensor(manager);
    } finally {
      inputs.forEach(IValue::close);
    }
  }
}
