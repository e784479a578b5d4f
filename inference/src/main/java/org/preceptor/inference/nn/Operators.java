package org.preceptor.inference.nn;

import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.engine.PtSymbolBlock;
import ai.djl.pytorch.jni.JniUtils;
import ai.djl.pytorch.jni.ScriptCall;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Reaches the ATen operators that DJL lacks, through the script in {@code operators.torchscript}.
 */
final class Operators {
  /** A pickle, in protocol 2, of one {@code __torch__.Operators} whose {@code training} is true. */
  private static final String INSTANCE =
      "\200\002c__torch__\nOperators\n)\201}(X\010\000\000\000training\210ub.";

  /** A pickle of the empty tuple. */
  private static final String NO_CONSTANTS = "\200\002).";

  private static final PtSymbolBlock MODULE = load();

  private Operators() {}

  static Tensor call(String name, Tensor... arguments) {
    // Per thread. Left on, TorchScript spends seconds recompiling for each new shape.
    JniUtils.setGraphExecutorOptimize(false);
    List<PtNDArray> inputs = Arrays.stream(arguments).map(Tensor::array).toList();
    return new Tensor(ScriptCall.of(MODULE, name, inputs, Torch.manager()));
  }

  /** A number for the script to read. It stays in main memory, so reading it stalls no GPU. */
  static Tensor number(double value) {
    return Tensors.full(Torch.host(), value);
  }

  private static PtSymbolBlock load() {
    try {
      return JniUtils.loadModule(Torch.host(), new ByteArrayInputStream(archive()), false, false);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot load the built-in operators", e);
    }
  }

  private static byte[] archive() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (InputStream script = Operators.class.getResourceAsStream("operators.torchscript");
        ZipOutputStream zip = new ZipOutputStream(bytes)) {
      add(zip, "code/__torch__.py", Objects.requireNonNull(script).readAllBytes());
      add(zip, "data.pkl", INSTANCE.getBytes(StandardCharsets.ISO_8859_1));
      add(zip, "constants.pkl", NO_CONSTANTS.getBytes(StandardCharsets.ISO_8859_1));
      add(zip, "version", "10\n".getBytes(StandardCharsets.ISO_8859_1));
    }
    return bytes.toByteArray();
  }

  private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
    zip.putNextEntry(new ZipEntry("operators/" + name));
    zip.write(content);
    zip.closeEntry();
  }
}
