package org.preceptor.app.draw.shape;

import java.io.InputStream;
import java.util.Objects;

/** The weights of Inter, bundled so that text takes the same room on every computer. */
public enum Typeface {
  REGULAR("Inter-Regular.otf"),
  BOLD("Inter-Bold.otf");

  public static final String FAMILY = "Inter";

  private final String file;

  Typeface(String file) {
    this.file = file;
  }

  /** The OpenType file, which the caller closes. */
  public InputStream open() {
    return Objects.requireNonNull(
        Typeface.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + file), file);
  }
}
