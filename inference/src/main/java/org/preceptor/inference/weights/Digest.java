package org.preceptor.inference.weights;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** Short, stable names for content, safe to use in file names. */
public final class Digest {
  private static final int BYTES_KEPT = 12;

  private Digest() {}

  /** Changes with the text. */
  public static String of(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Changes with any of the bytes. */
  public static String of(byte[] bytes) {
    MessageDigest digest = sha256();
    digest.update(bytes);
    return name(digest);
  }

  /** Changes with any of the weights' values. */
  public static String of(Parameters parameters) {
    MessageDigest digest = sha256();
    for (Tensor tensor : parameters.all().values()) {
      float[] values = tensor.toFloats();
      ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
      bytes.asFloatBuffer().put(values);
      digest.update(bytes);
    }
    return name(digest);
  }

  private static String name(MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest(), 0, BYTES_KEPT);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java runtime has SHA-256", e);
    }
  }
}
