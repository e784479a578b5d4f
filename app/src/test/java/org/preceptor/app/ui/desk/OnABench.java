package org.preceptor.app.ui.desk;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test of a view model a fresh {@link Bench}. */
public abstract class OnABench {
  @TempDir protected Path folder;
  protected Bench bench;

  @BeforeEach
  final void setUpBench() {
    bench = new Bench(folder);
  }

  @AfterEach
  final void closeBench() {
    bench.close();
  }
}
